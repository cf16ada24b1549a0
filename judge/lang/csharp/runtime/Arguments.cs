using System;
using System.Collections;
using System.Globalization;
using System.Reflection;
using System.Text;

namespace Judge
{
    /// <summary>
    /// Reads a case's input into the types that the solution declares, which the build has checked.
    /// </summary>
    internal sealed class Arguments
    {
        private byte[] bytes;
        private int position;
        private ParameterInfo parameter;

        public static object[] Receive(ParameterInfo[] parameters, out bool large)
        {
            char tag;
            var reader = new Arguments { bytes = Channel.Receive(out tag), position = 1 };
            large = tag == 'B';
            int given = reader.ReadInt();
            var arguments = new object[parameters.Length];
            for (int i = 0; i < arguments.Length; i++)
            {
                reader.parameter = parameters[i];
                Type type = parameters[i].ParameterType;
                arguments[i] = i < given ? reader.Read(reader.ReadTag(), type) : Type.Missing;
            }
            // A stale pointer could keep the reader alive, and the request would then count.
            reader.bytes = null;
            return arguments;
        }

        /// <summary>Returns the position before the move.</summary>
        private int Skip(int size)
        {
            position += size;
            return position - size;
        }

        private char ReadTag() => (char)bytes[Skip(1)];

        private int ReadInt() => BitConverter.ToInt32(bytes, Skip(sizeof(int)));

        private object Read(char tag, Type type)
        {
            switch (tag)
            {
                case 'i':
                    return FitInteger(ReadInt(), type);
                case 'l':
                    return FitInteger(BitConverter.ToInt64(bytes, Skip(sizeof(long))), type);
                case 'd':
                    return FitReal(BitConverter.ToDouble(bytes, Skip(sizeof(double))), type);
                case 'b':
                    return bytes[Skip(1)] != 0;
                case 's':
                    int size = ReadInt();
                    return Encoding.UTF8.GetString(bytes, Skip(size), size);
                default:
                    return ReadCollection(tag, type);
            }
        }

        private object ReadCollection(char tag, Type type)
        {
            Type element = type.GetElementType() ?? type.GetGenericArguments()[0];
            int count = ReadInt();
            if (type.IsArray && type.GetArrayRank() == 2)
            {
                return ReadGrid(count, element);
            }
            Array array = Array.CreateInstance(element, count);
            if (!CopyPacked(tag, element, array, 0, count))
            {
                for (int i = 0; i < count; i++)
                {
                    array.SetValue(ReadElement(tag, element), i);
                }
            }
            return type.IsArray ? array
                : ToList(array, type.IsInterface ? Types.ListOf(element) : type);
        }

        /// <summary>Finding the constructor that takes an array would cost each row more.</summary>
        private static object ToList(Array array, Type listType)
        {
            var list = (IList)Activator.CreateInstance(listType);
            foreach (object item in array)
            {
                list.Add(item);
            }
            return list;
        }

        private Array ReadGrid(int rows, Type element)
        {
            int columns = rows == 0 ? 0 : BitConverter.ToInt32(bytes, position + 1);
            // Each cell takes a byte or more, so a grid larger than the request has shorter rows.
            RequireEqualRows((long)rows * columns <= bytes.Length, element);
            Array grid = Array.CreateInstance(element, rows, columns);
            for (int row = 0; row < rows; row++)
            {
                char tag = ReadTag();
                RequireEqualRows(ReadInt() == columns, element);
                if (!CopyPacked(tag, element, grid, row * columns, columns))
                {
                    for (int column = 0; column < columns; column++)
                    {
                        grid.SetValue(ReadElement(tag, element), row, column);
                    }
                }
            }
            return grid;
        }

        private void RequireEqualRows(bool equal, Type element)
        {
            if (!equal)
            {
                string cell = Types.Spell(element);
                Refuse("ragged_argument", parameter.Name, cell + "[,]", cell + "[][]");
            }
        }

        /// <summary>Copies numbers in bulk, if they came in the array's own type.</summary>
        private bool CopyPacked(char tag, Type element, Array array, int first, int count)
        {
            Type sent = tag == 'I' ? typeof(int) : tag == 'L' ? typeof(long) : typeof(double);
            if (tag == 'a' || element != sent)
            {
                return false;
            }
            int width = tag == 'I' ? sizeof(int) : sizeof(long);
            Buffer.BlockCopy(bytes, Skip(count * width), array, first * width, count * width);
            return true;
        }

        /// <summary>The elements of a packed array have no tags of their own.</summary>
        private object ReadElement(char arrayTag, Type type) =>
            Read(arrayTag == 'a' ? ReadTag() : (char)(arrayTag - 'A' + 'a'), type);

        private static object FitInteger(long number, Type type)
        {
            if (type == typeof(int))
            {
                if (number != (int)number)
                {
                    Refuse("input_exceeds_int", number.ToString(CultureInfo.InvariantCulture));
                }
                return (int)number;
            }
            if (type == typeof(double))
            {
                // The cast alone would take 2^63 for the largest long.
                return (long)(double)number == number && number != long.MaxValue ? (double)number
                    : RefuseNumber(number, type);
            }
            return type == typeof(long) ? number : Change(number, type);
        }

        private static object FitReal(double number, Type type)
        {
            if (type == typeof(double))
            {
                return number;
            }
            object narrow = Change(number, type);
            double kept = Convert.ToDouble(narrow);
            bool lost = double.IsInfinity(kept) || (kept == 0 && number != 0);
            return lost ? RefuseNumber(number, type) : narrow;
        }

        private static object Change(object number, Type type)
        {
            try
            {
                return Convert.ChangeType(number, type);
            }
            catch (OverflowException)
            {
                return RefuseNumber(number, type);
            }
        }

        private static object RefuseNumber(object number, Type type) =>
            Refuse("argument_out_of_range", Convert.ToString(number, CultureInfo.InvariantCulture),
                   Types.Spell(type));

        /// <summary>Ends the process. The result only lets a call stand in an expression.</summary>
        private static object Refuse(params string[] codeAndValues)
        {
            Channel.Fail(Failures.Thrown, Message.Coded(codeAndValues), 0);
            return null;
        }
    }
}
