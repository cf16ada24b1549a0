using System;
using System.Runtime.InteropServices;

namespace Judge
{
    /// <summary>The records that pass between the judge and the driver.</summary>
    internal static class Channel
    {
        private const int Descriptor = 3;
        private static readonly object Sending = new object();

        /// <summary>The content of the next record. Ends the process if there is none.</summary>
        public static byte[] Receive(out char tag)
        {
            byte[] header = Read(Message.HeaderSize);
            tag = (char)header[0];
            return Read(BitConverter.ToInt32(header, 1));
        }

        public static void Send(Message message)
        {
            lock (Sending)
            {
                byte[] bytes = message.Finish();
                for (int done = 0; done < message.Size;)
                {
                    var left = (IntPtr)(message.Size - done);
                    done += Progress(Libc.Write(Descriptor, ref bytes[done], left));
                }
            }
        }

        /// <summary>Sends an empty record, and waits for the byte that acknowledges it.</summary>
        public static void SendAndWait(char tag)
        {
            Send(new Message(tag));
            Read(1);
        }

        /// <summary>Says on which line the next fault lies; 0 for unknown.</summary>
        public static void SendPlace(int line)
        {
            var place = new Message('N');
            place.AddInt(line);
            place.AddInt(0);
            Send(place);
        }

        /// <summary>Says where and how the solution failed, and ends the process.</summary>
        public static void Fail(char kind, string text, int line)
        {
            var fault = new Message('F');
            fault.AddByte(kind);
            fault.AddUtf8(text);
            lock (Sending)
            {
                SendPlace(line);
                Send(fault);
                Libc.Exit(0);
            }
        }

        private static byte[] Read(int size)
        {
            var bytes = new byte[size];
            for (int done = 0; done < size;)
            {
                done += Progress(Libc.Read(Descriptor, ref bytes[done], (IntPtr)(size - done)));
            }
            return bytes;
        }

        /// <summary>How many bytes a read or write moved. Exits if the channel has ended.</summary>
        private static int Progress(IntPtr result)
        {
            int count = (int)result;
            if (count == 0 || (count < 0 && Marshal.GetLastWin32Error() != Libc.Interrupted))
            {
                Libc.Exit(0);
            }
            return Math.Max(count, 0);
        }
    }
}
