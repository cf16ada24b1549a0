using System;
using System.Runtime.InteropServices;
using System.Threading;

namespace Judge
{
    /// <summary>For `judge debug`: answers SIGXCPU with the solution's current lines.</summary>
    internal static class TimeoutSignal
    {
        private const int Sigxcpu = 24;
        private const int Forever = -1;

        private delegate int ShutdownCheck();

        /// <summary>Call it on the thread that calls the solution.</summary>
        public static void Listen()
        {
            IntPtr[] signals = { Install(Sigxcpu) };
            Thread caller = Thread.CurrentThread;
            new Thread(() =>
            {
                WaitAny(signals, signals.Length, Forever, () => 0);
                UserFrames frames = UserFrames.Of(caller);
                Channel.Fail(Failures.Thrown, frames.Text.TrimStart('\n'), frames.InnermostLine);
            }).Start();
        }

        // These come with the runtime. Their wrapper, Mono.Posix, would be one more package.
        [DllImport("MonoPosixHelper", EntryPoint = "Mono_Unix_UnixSignal_install")]
        private static extern IntPtr Install(int signal);

        [DllImport("MonoPosixHelper", EntryPoint = "Mono_Unix_UnixSignal_WaitAny")]
        private static extern int WaitAny(IntPtr[] signals, int count, int timeout,
                                          ShutdownCheck isShuttingDown);
    }
}
