using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Reflection;

namespace Judge
{
    /// <summary>Describes what a solution threw, with its own lines only.</summary>
    internal static class Failures
    {
        /// <summary>The kinds of fault, as in lang/fault.h.</summary>
        public const char Thrown = 'e', StackOverflow = 's', OutOfMemory = 'm';

        private const int MaxCauses = 4;
        private const int MaxText = 2000;

        /// <summary>Ends the process.</summary>
        public static void Report(Exception thrown)
        {
            try
            {
                Describe(Unwrap(thrown));
            }
            catch (OutOfMemoryException)
            {
                Channel.Fail(OutOfMemory, "System.OutOfMemoryException", 0);
            }
            catch (Exception)
            {
                Channel.Fail(Thrown, Message.Coded("unreadable_exception"), 0);
            }
        }

        private static void Describe(Exception cause)
        {
            char kind = Thrown;
            int line = 0;
            var parts = new List<string>();
            for (; cause != null && parts.Count < MaxCauses; cause = cause.InnerException)
            {
                kind = cause is StackOverflowException ? StackOverflow
                    : cause is OutOfMemoryException ? OutOfMemory : kind;
                string text = cause.GetType().FullName + ": " + cause.Message;
                var frames = new UserFrames(new StackTrace(cause, true));
                parts.Add(text.Substring(0, Math.Min(text.Length, MaxText)) + frames.Text);
                line = line > 0 ? line : frames.InnermostLine;
            }
            Channel.Fail(kind, string.Join("\n---> ", parts), line);
        }

        private static Exception Unwrap(Exception thrown)
        {
            while ((thrown is TargetInvocationException || thrown is TypeInitializationException) &&
                   thrown.InnerException != null)
            {
                thrown = thrown.InnerException;
            }
            return thrown;
        }
    }
}
