using System;
using System.Runtime.InteropServices;

namespace Judge
{
    /// <summary>What the driver takes straight from the C library.</summary>
    internal static class Libc
    {
        public const int Interrupted = 4;
        private const int MonotonicClock = 1;

        [DllImport("libc", EntryPoint = "read", SetLastError = true)]
        public static extern IntPtr Read(int descriptor, ref byte first, IntPtr count);

        [DllImport("libc", EntryPoint = "write", SetLastError = true)]
        public static extern IntPtr Write(int descriptor, ref byte first, IntPtr count);

        /// <summary>Unlike Environment.Exit, waits for no thread and runs no finalizer.</summary>
        [DllImport("libc", EntryPoint = "_exit")]
        public static extern void Exit(int status);

        /// <summary>Stands in for Stopwatch, which would load System.dll in every case.</summary>
        public static double Milliseconds()
        {
            var secondsAndNanoseconds = new long[2];
            GetTime(MonotonicClock, ref secondsAndNanoseconds[0]);
            return secondsAndNanoseconds[0] * 1e3 + secondsAndNanoseconds[1] / 1e6;
        }

        [DllImport("libc", EntryPoint = "clock_gettime")]
        private static extern int GetTime(int clock, ref long time);
    }
}
