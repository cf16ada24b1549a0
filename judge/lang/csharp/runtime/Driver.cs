using System;
using System.IO;
using System.Reflection;

namespace Judge
{
    /// <summary>
    /// Calls a C# solution, as docs/drivers.md describes, or for a build finds what to call:
    ///
    ///     judge.exe fresh|screening|debug ASSEMBLY ADDRESS MEMORY_MB
    ///     judge.exe find ASSEMBLY RETURN_TYPE PARAMETER_TYPE...
    ///
    /// Every case pays for what this loads, so a passing case uses nothing beyond mscorlib.
    /// </summary>
    internal static class Driver
    {
        /// <summary>Mono never unloads an assembly, so a warm process has to end.</summary>
        private const int MaxWarmCases = 500;
        private const int MaxWarmBytes = 32 << 20;

        private static void Main(string[] options)
        {
            if (options[0] == "find")
            {
                var parameters = new string[options.Length - 3];
                Array.Copy(options, 3, parameters, 0, parameters.Length);
                Libc.Exit(SolutionFinder.Run(options[1], options[2], parameters) ? 0 : 1);
            }
            Run(options[0], options[1], options[2], long.Parse(options[3]) << 20);
            Libc.Exit(0);
        }

        private static void Run(string mode, string path, string address, long memoryBytes)
        {
            AppDomain.CurrentDomain.UnhandledException +=
                (sender, death) => Failures.Report((Exception)death.ExceptionObject);
            if (mode == "debug")
            {
                TimeoutSignal.Listen();
            }
            if (mode == "screening")
            {
                ServeWarm(path, address);
            }
            else
            {
                MemoryWatch.Start(memoryBytes);
                Serve(Entry.Find(Assembly.LoadFile(path), address));
            }
        }

        /// <summary>Each case gets a new copy of the assembly, so new static fields.</summary>
        private static void ServeWarm(string path, string address)
        {
            byte[] code = File.ReadAllBytes(path), lines = File.ReadAllBytes(path + ".mdb");
            TextWriter output = Console.Out, errors = Console.Error;
            for (int served = 0; served < MaxWarmCases && !HoldsTooMuch(); served++)
            {
                Serve(Entry.Find(Assembly.Load(code, lines), address));
                Console.SetOut(output);
                Console.SetError(errors);
            }
        }

        private static bool HoldsTooMuch() =>
            GC.GetTotalMemory(false) > MaxWarmBytes && GC.GetTotalMemory(true) > MaxWarmBytes;

        private static void Serve(Entry entry)
        {
            Channel.Send(new Message('R'));
            try
            {
                Answer(entry);
            }
            catch (Exception thrown)
            {
                Failures.Report(thrown);
            }
        }

        private static void Answer(Entry entry)
        {
            bool large;
            object[] arguments = Arguments.Receive(entry.Parameters, out large);
            var clock = new Clock(running: !large);
            clock.Resume();
            object receiver = entry.NewReceiver();
            double start = Libc.Milliseconds();
            object value = entry.Method.Invoke(receiver, arguments);
            double milliseconds = Libc.Milliseconds() - start;
            if (large)
            {
                clock.Pause();
            }
            Channel.Send(AnswerWriter.Write(milliseconds, value, clock));
        }
    }
}
