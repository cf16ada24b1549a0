using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Reflection;
using System.Threading;

namespace Judge
{
    /// <summary>The frames of a stack trace that lie in the solution's file.</summary>
    internal sealed class UserFrames
    {
        /// <summary>Also in death.h.</summary>
        private const string SourceName = "solution.cs";
        private const int MaxLines = 10;

        /// <summary>Each after a line break. A place is named only once.</summary>
        public readonly string Text;
        /// <summary>0 when there is none.</summary>
        public readonly int InnermostLine;

        public UserFrames(StackTrace trace)
        {
            var lines = new List<string>();
            for (int i = 0; i < trace.FrameCount && lines.Count < MaxLines; i++)
            {
                StackFrame frame = trace.GetFrame(i);
                int number = frame.GetFileLineNumber();
                if (number <= 0 ||
                    !frame.GetFileName().EndsWith(SourceName, StringComparison.Ordinal))
                {
                    continue;
                }
                InnermostLine = InnermostLine > 0 ? InnermostLine : number;
                string line = $"\n    at {NameOf(frame.GetMethod())} ({SourceName}:{number})";
                if (!lines.Contains(line))
                {
                    lines.Add(line);
                }
            }
            Text = string.Concat(lines);
        }

        /// <summary>Where another thread is now. Mono has no public way to ask that.</summary>
        public static UserFrames Of(Thread thread)
        {
            MethodInfo read = typeof(Thread).GetMethod("Mono_GetStackTraces", Entry.AnyMember);
            var traces = (Dictionary<Thread, StackTrace>)read.Invoke(null, null);
            return new UserFrames(traces[thread]);
        }

        /// <summary>
        /// A lambda or an iterator is named after the method that it was written in. The compiler
        /// puts that name in angle brackets, at the start of the method's or the class's own.
        /// </summary>
        private static string NameOf(MethodBase method)
        {
            string name = method.Name;
            Type owner = method.DeclaringType;
            for (; owner.Name[0] == '<' && owner.IsNested; owner = owner.DeclaringType)
            {
                name = owner.Name;
            }
            return owner.Name + "." + (name[0] == '<' ? name.Split('<', '>')[1] : name);
        }
    }
}
