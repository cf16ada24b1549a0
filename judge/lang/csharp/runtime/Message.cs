using System;
using System.Text;

namespace Judge
{
    /// <summary>A record on its way to the judge. See docs/drivers.md.</summary>
    internal sealed class Message
    {
        public const int HeaderSize = 1 + sizeof(int);

        private byte[] bytes = new byte[64];

        public Message(char tag)
        {
            AddByte(tag);
            AddInt(0);
        }

        /// <summary>Of the record so far, with its header.</summary>
        public int Size { get; private set; }

        /// <summary>A coded text, which the judge words in its reader's language.</summary>
        public static string Coded(params string[] codeAndValues) =>
            "\u001e" + string.Join("\u001f", codeAndValues);

        public void AddByte(int value)
        {
            int at = Grow(1);
            bytes[at] = (byte)value;
        }

        public void AddInt(int value) => SetInt(Grow(sizeof(int)), value);

        public void AddLong(long value)
        {
            AddInt((int)value);
            AddInt((int)(value >> 32));
        }

        public void AddDouble(double value) => AddLong(BitConverter.DoubleToInt64Bits(value));

        public void AddUtf8(string text)
        {
            int at = Grow(Encoding.UTF8.GetByteCount(text));
            Encoding.UTF8.GetBytes(text, 0, text.Length, bytes, at);
        }

        /// <summary>Copies memory from an array of numbers. Both counts are in bytes.</summary>
        public void AddPacked(Array numbers, int offset, int size)
        {
            int at = Grow(size);
            Buffer.BlockCopy(numbers, offset, bytes, at, size);
        }

        /// <summary>Fills in a number that was not known when its place was added.</summary>
        public void SetInt(int at, int value)
        {
            for (int i = 0; i < sizeof(int); i++)
            {
                bytes[at + i] = (byte)(value >> (8 * i));
            }
        }

        /// <summary>The whole record, in the first <see cref="Size"/> bytes.</summary>
        public byte[] Finish()
        {
            SetInt(1, Size - HeaderSize);
            return bytes;
        }

        /// <summary>Adds room, which may replace the array, and gives its position.</summary>
        private int Grow(int count)
        {
            int at = Size;
            if (count > bytes.Length - at)
            {
                var larger = new byte[Math.Max((long)at + count, bytes.Length * 3L / 2)];
                Buffer.BlockCopy(bytes, 0, larger, 0, at);
                bytes = larger;
            }
            Size += count;
            return at;
        }
    }
}
