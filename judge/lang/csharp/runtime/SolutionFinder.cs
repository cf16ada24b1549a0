using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Reflection;
using System.Text;

namespace Judge
{
    /// <summary>
    /// The last step of a build: writes the address of the method that fits the problem's
    /// signature. If none does, it prints those that it found, and writes the file "mismatch". It
    /// runs none of the solution's code.
    /// </summary>
    internal sealed class SolutionFinder
    {
        /// <summary>Both names are also in csharp.c.</summary>
        private const string AddressFile = "address", MismatchFile = "mismatch";

        private string returns;
        private string[] parameters;

        /// <summary>The types are spelt as in problem.json. False when no method fits.</summary>
        public static bool Run(string path, string returns, string[] parameters)
        {
            var finder = new SolutionFinder { returns = returns, parameters = parameters };
            List<Entry> candidates = Candidates(Assembly.LoadFile(Path.GetFullPath(path)));
            Entry best = null;
            foreach (Entry entry in candidates.FindAll(finder.Fits))
            {
                best = best == null || finder.Rank(entry) > finder.Rank(best) ? entry : best;
            }
            if (best != null)
            {
                File.WriteAllText(AddressFile, best.Address);
                return true;
            }
            candidates.ForEach(entry => Console.WriteLine(Describe(entry)));
            File.WriteAllText(MismatchFile, "");
            return false;
        }

        private static List<Entry> Candidates(Assembly solution)
        {
            var found = new List<Entry>();
            foreach (Type owner in solution.GetTypes())
            {
                foreach (MethodInfo method in owner.GetMethods(Entry.AnyMember))
                {
                    if ((method.Name == "solution" || method.Name == "Solution") &&
                        !method.IsAbstract && !owner.ContainsGenericParameters)
                    {
                        found.Add(new Entry(owner, method));
                    }
                }
            }
            return found;
        }

        private bool Fits(Entry entry)
        {
            ParameterInfo[] declared = entry.Parameters;
            bool fits = declared.Length >= parameters.Length && entry.IsCallable &&
                        !entry.Method.IsGenericMethod &&
                        CanReturn(entry.Method.ReturnType, returns);
            for (int i = 0; fits && i < declared.Length; i++)
            {
                fits = i < parameters.Length ? CanReceive(declared[i].ParameterType, parameters[i])
                    : declared[i].HasDefaultValue;
            }
            return fits;
        }

        /// <summary>The site's own Solution.solution, with its types, comes first.</summary>
        private int Rank(Entry entry)
        {
            bool exact = entry.Parameters.Length == parameters.Length;
            for (int i = 0; exact && i < parameters.Length; i++)
            {
                string declared = Types.Spell(entry.Parameters[i].ParameterType);
                exact = declared.Replace("[,]", "[][]") == parameters[i];
            }
            return (entry.Owner.Name == "Solution" ? 16 : 0) +
                   (entry.Method.Name == "solution" ? 8 : 0) + (exact ? 4 : 0) +
                   (entry.Method.IsPublic ? 2 : 0) + (entry.Owner.IsNested ? 0 : 1);
        }

        private static bool CanReceive(Type declared, string type)
        {
            Type element = Types.ElementOf(declared);
            if (element != null)
            {
                string inner = Unwrap(type, declared);
                return inner != null && CanReceive(element, inner);
            }
            if (type == "int" || type == "long")
            {
                return (Types.IsInteger(declared) && !declared.IsEnum) ||
                       declared == typeof(double) || declared == typeof(decimal);
            }
            return (type == "double" && Types.IsReal(declared)) ||
                   (type == "bool" && declared == typeof(bool)) ||
                   (type == "string" && declared == typeof(string));
        }

        /// <summary>False only when no value of the declared type could be right.</summary>
        private static bool CanReturn(Type declared, string type)
        {
            if (declared == typeof(string) || declared == typeof(char) ||
                declared == typeof(StringBuilder))
            {
                return type == "string";
            }
            if (typeof(IEnumerable).IsAssignableFrom(declared))
            {
                string inner = Unwrap(type, declared);
                Type element = Types.ElementOf(declared) ?? typeof(object);
                return inner != null && CanReturn(element, inner);
            }
            if (Types.IsInteger(declared) || Types.IsReal(declared) || Types.IsBigInteger(declared))
            {
                return type == "int" || type == "long" || type == "double";
            }
            return declared == typeof(bool) ? type == "bool" : declared != typeof(void);
        }

        /// <summary>`type` less a collection's dimensions, or null if it has fewer.</summary>
        private static string Unwrap(string type, Type collection)
        {
            int rank = collection.IsArray ? collection.GetArrayRank() : 1;
            string brackets = new StringBuilder().Insert(0, "[]", rank).ToString();
            return type.EndsWith(brackets, StringComparison.Ordinal)
                ? type.Substring(0, type.Length - brackets.Length) : null;
        }

        private static string Describe(Entry entry)
        {
            string[] types =
                Array.ConvertAll(entry.Parameters, each => Types.Spell(each.ParameterType));
            string method = $"{Types.Spell(entry.Method.ReturnType)} {entry.Method.Name}";
            return Message.Coded(entry.IsCallable ? "unfit_method" : "no_constructor",
                                 $"{method}({string.Join(", ", types)})", entry.Owner.Name);
        }
    }
}
