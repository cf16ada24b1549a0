using System;
using System.Reflection;

namespace Judge
{
    /// <summary>A method of the solution, and the class to call it on.</summary>
    internal sealed class Entry
    {
        public const BindingFlags AnyMember =
            BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance |
            BindingFlags.Static | BindingFlags.FlattenHierarchy;

        public readonly Type Owner;
        public readonly MethodInfo Method;
        public readonly ParameterInfo[] Parameters;

        public Entry(Type owner, MethodInfo method)
        {
            Owner = owner;
            Method = method;
            Parameters = method.GetParameters();
        }

        /// <summary>Names it within its assembly, for <see cref="Find"/>.</summary>
        public string Address => Owner.MetadataToken + " " + Method.MetadataToken;

        public bool IsCallable =>
            Method.IsStatic || Owner.IsValueType || (!Owner.IsAbstract && Constructor != null);

        private ConstructorInfo Constructor =>
            Owner.GetConstructor(AnyMember & ~BindingFlags.Static, null, Type.EmptyTypes, null);

        /// <summary>Runs none of the solution's code.</summary>
        public static Entry Find(Assembly solution, string address)
        {
            string[] tokens = address.Split(' ');
            Type owner = solution.ManifestModule.ResolveType(int.Parse(tokens[0]));
            int wanted = int.Parse(tokens[1]);
            foreach (MethodInfo method in owner.GetMethods(AnyMember))
            {
                if (method.MetadataToken == wanted && method.Module == owner.Module)
                {
                    return new Entry(owner, method);
                }
            }
            throw new MissingMethodException(owner.Name, address);
        }

        public object NewReceiver() =>
            Method.IsStatic ? null : Activator.CreateInstance(Owner, nonPublic: true);
    }
}
