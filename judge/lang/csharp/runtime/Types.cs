using System;
using System.Collections.Generic;

namespace Judge
{
    /// <summary>Questions about the types that a method declares.</summary>
    internal static class Types
    {
        private static readonly Type[] Builtin =
        {
            typeof(int), typeof(long), typeof(double), typeof(bool), typeof(string), typeof(char),
            typeof(uint), typeof(ulong), typeof(short), typeof(ushort), typeof(byte), typeof(sbyte),
            typeof(float), typeof(decimal), typeof(object), typeof(void),
        };
        private static readonly string[] Keywords =
        {
            "int", "long", "double", "bool", "string", "char",
            "uint", "ulong", "short", "ushort", "byte", "sbyte",
            "float", "decimal", "object", "void",
        };

        public static bool IsInteger(Type type) =>
            Type.GetTypeCode(type) >= TypeCode.SByte && Type.GetTypeCode(type) <= TypeCode.UInt64;

        public static bool IsReal(Type type) =>
            type == typeof(double) || type == typeof(float) || type == typeof(decimal);

        /// <summary>By name, so that the driver need not load System.Numerics.</summary>
        public static bool IsBigInteger(Type type) => type.FullName == "System.Numerics.BigInteger";

        public static bool IsGeneric(Type type, Type definition) =>
            type.IsGenericType && type.GetGenericTypeDefinition() == definition;

        /// <summary>
        /// What a parameter holds, if it is an array, a List or an interface of List; else null.
        /// </summary>
        public static Type ElementOf(Type type)
        {
            if (type.IsArray)
            {
                return type.GetElementType();
            }
            Type[] held = type.GetGenericArguments();
            return held.Length == 1 && type.IsAssignableFrom(ListOf(held[0])) ? held[0] : null;
        }

        public static Type ListOf(Type element) => typeof(List<>).MakeGenericType(element);

        /// <summary>As C# source spells it.</summary>
        public static string Spell(Type type)
        {
            if (type.HasElementType)
            {
                string inner = Spell(type.GetElementType());
                return type.IsArray ? inner + "[" + new string(',', type.GetArrayRank() - 1) + "]"
                    : type.IsByRef ? "ref " + inner : inner + "*";
            }
            if (type.IsGenericType)
            {
                string[] held = Array.ConvertAll(type.GetGenericArguments(), Spell);
                return type.Name.Split('`')[0] + "<" + string.Join(", ", held) + ">";
            }
            int index = Array.IndexOf(Builtin, type);
            return index >= 0 ? Keywords[index] : type.Name;
        }
    }
}
