using System;
using System.Threading;

namespace Judge
{
    /// <summary>
    /// When small objects fill the heap, Mono has no room for an exception, and aborts with no
    /// line to show. So after each collection that leaves the heap nearly full, this tells the
    /// judge where the solution is. That decides no verdict: see death.c for its use.
    /// </summary>
    internal sealed class MemoryWatch
    {
        private const int LargeObjectBytes = 8192;

        private readonly Thread caller = Thread.CurrentThread;
        private long nearlyFull;

        /// <summary>Nothing refers to the watch, so each full collection finalizes it.</summary>
        ~MemoryWatch()
        {
            GC.ReRegisterForFinalize(this);
            try
            {
                // Mono gives back the memory that it freed only when it next makes a large object.
                GC.KeepAlive(new byte[LargeObjectBytes]);
                if (GC.GetTotalMemory(false) > nearlyFull)
                {
                    NotePlace();
                }
            }
            catch (Exception full) when (full.GetBaseException() is OutOfMemoryException)
            {
                // Whether the heap is too full is for the solution's own allocations to show.
            }
        }

        /// <summary>Call it on the thread that calls the solution.</summary>
        public static void Start(long limitBytes) =>
            new MemoryWatch { nearlyFull = limitBytes * 3 / 4 };

        private void NotePlace()
        {
            int line = UserFrames.Of(caller).InnermostLine;
            if (line > 0)
            {
                Channel.SendPlace(line);
            }
        }
    }
}
