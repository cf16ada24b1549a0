using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Judge
{
    /// <summary>
    /// Writes what a solution returned. It pauses the clock once the answer proves to be long, and
    /// resumes it for a value whose methods may be the solution's. See docs/drivers.md.
    /// </summary>
    internal sealed class AnswerWriter
    {
        private const int MaxDepth = 8;
        private const int MaxShownDigits = 80;
        /// <summary>Below this size, writing is about as quick as pausing the clock.</summary>
        private const int LongAnswerBytes = 2048;

        private readonly Message message = new Message('V');
        private Clock clock;

        public static Message Write(double milliseconds, object value, Clock clock)
        {
            var writer = new AnswerWriter { clock = clock };
            writer.message.AddDouble(milliseconds);
            writer.Add(value, 0);
            return writer.message;
        }

        /// <summary>Adds a value's tag. About `size` bytes are to follow it.</summary>
        private void Start(char tag, long size)
        {
            if (message.Size + size > LongAnswerBytes)
            {
                clock.Pause();
            }
            message.AddByte(tag);
        }

        private void Add(object value, int depth)
        {
            if (value == null)
            {
                AddText('n', "null");
            }
            else if (value is int)
            {
                Start('i', sizeof(int));
                message.AddInt((int)value);
            }
            else if (value is long)
            {
                Start('l', sizeof(long));
                message.AddLong((long)value);
            }
            else if (value is double)
            {
                Start('d', sizeof(double));
                message.AddDouble((double)value);
            }
            else if (value is bool)
            {
                Start('b', 1);
                message.AddByte((bool)value ? 1 : 0);
            }
            else if (value is string || value is char || value is StringBuilder)
            {
                AddText('s', value.ToString());
            }
            else if (value is IEnumerable)
            {
                AddCollection((IEnumerable)value, depth);
            }
            else
            {
                AddOther(value);
            }
        }

        private void AddText(char tag, string text)
        {
            Start(tag, text.Length);
            int sizeAt = message.Size;
            message.AddInt(0);
            message.AddUtf8(text);
            message.SetInt(sizeAt, message.Size - sizeAt - sizeof(int));
        }

        private void AddOther(object value)
        {
            Type type = value.GetType();
            if (Types.IsBigInteger(type))
            {
                clock.ChargeRest();
                AddDigits(value.ToString());
            }
            else if (Types.IsInteger(type) || (value is decimal && (decimal)value % 1 == 0))
            {
                // A whole number goes as an integer, because a double would round a large one.
                AddDigits(Convert.ToDecimal(value).ToString("F0", CultureInfo.InvariantCulture));
            }
            else if (Types.IsReal(type))
            {
                Add(Convert.ToDouble(value), 0);
            }
            else
            {
                AddText('x', Message.Coded("instance", Types.Spell(type)));
            }
        }

        private void AddDigits(string digits)
        {
            long number;
            if (long.TryParse(digits, NumberStyles.Integer, CultureInfo.InvariantCulture,
                              out number))
            {
                Add(number, 0);
                return;
            }
            AddText('x', digits.Length <= MaxShownDigits
                ? Message.Coded("number_out_of_range", digits)
                : Message.Coded("big_integer_too_large", "BigInteger"));
        }

        private void AddCollection(IEnumerable items, int depth)
        {
            var array = items as Array;
            if (depth >= MaxDepth)
            {
                AddText('x', Message.Coded("arrays_too_deep"));
            }
            else if (array == null)
            {
                AddItems(items, depth);
            }
            else if (array.Rank == 1)
            {
                AddRow(array, 0, array.Length, depth);
            }
            else if (array.Rank == 2)
            {
                AddGrid(array, depth);
            }
            else
            {
                AddOther(array);
            }
        }

        private void AddGrid(Array grid, int depth)
        {
            int rows = grid.GetLength(0), columns = grid.GetLength(1);
            Start('a', (long)grid.Length * sizeof(int));
            message.AddInt(rows);
            for (int row = 0; row < rows; row++)
            {
                AddRow(grid, row, columns, depth + 1);
            }
        }

        /// <summary>Adds a row of a grid, or as row 0 the whole of a plain array.</summary>
        private void AddRow(Array array, int row, int count, int depth)
        {
            Type element = array.GetType().GetElementType();
            char tag = element == typeof(int) ? 'I' : element == typeof(long) ? 'L'
                : element == typeof(double) ? 'D' : 'a';
            int width = tag == 'L' || tag == 'D' ? sizeof(long) : sizeof(int);
            Start(tag, (long)count * width);
            message.AddInt(count);
            if (tag != 'a')
            {
                message.AddPacked(array, row * count * width, count * width);
                return;
            }
            var references = array as object[];
            for (int i = 0; i < count; i++)
            {
                Add(references != null ? references[i]
                    : array.Rank == 1 ? array.GetValue(i) : array.GetValue(row, i), depth + 1);
            }
        }

        private void AddItems(IEnumerable items, int depth)
        {
            if (!IsPlain(items.GetType()))
            {
                clock.ChargeRest();
            }
            Start('a', sizeof(int));
            int countAt = message.Size, count = 0;
            message.AddInt(0);
            foreach (object item in items)
            {
                Add(item, depth + 1);
                count++;
            }
            message.SetInt(countAt, count);
        }

        /// <summary>Whether it holds its elements itself. A query may lead to any code.</summary>
        private static bool IsPlain(Type type) =>
            Types.IsGeneric(type, typeof(List<>)) || Types.IsGeneric(type, typeof(Queue<>)) ||
            Types.IsGeneric(type, typeof(Stack<>)) || type == typeof(ArrayList);
    }
}
