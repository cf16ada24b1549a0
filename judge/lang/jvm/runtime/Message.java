package judge;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** A record on its way to the judge. See docs/drivers.md. */
final class Message {
    private ByteBuffer bytes = ByteBuffer.allocate(256).order(ByteOrder.LITTLE_ENDIAN);

    Message(char tag) {
        start(tag, Integer.BYTES).putInt(0);
    }

    static Message fault(char kind, String text) {
        Message message = new Message('F');
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        message.start(kind, encoded.length).put(encoded);
        return message;
    }

    /** Says on which line of the solution the next fault lies; 0 for an unknown one. */
    static Message place(int line) {
        Message message = new Message('N');
        message.bytes.putInt(line).putInt(0);
        return message;
    }

    /** A coded text, which the judge turns into a sentence in its reader's language. */
    static String coded(String... codeAndValues) {
        return "\u001e" + String.join("\u001f", codeAndValues);
    }

    /** The whole record, up to the buffer's position. Allocates nothing. */
    ByteBuffer finish() {
        return bytes.putInt(1, bytes.position() - 1 - Integer.BYTES);
    }

    /** Adds a tag, and makes room for what follows it. */
    ByteBuffer start(char tag, long size) {
        if (bytes.remaining() <= size) {
            long wanted = Math.max(bytes.position() + 1 + size, bytes.capacity() * 3L / 2);
            bytes = ByteBuffer.allocate((int) Math.min(wanted, Integer.MAX_VALUE))
                    .order(ByteOrder.LITTLE_ENDIAN).put(bytes.array(), 0, bytes.position());
        }
        return bytes.put((byte) tag);
    }

    /** The bytes so far. Each {@link #start} may move them to another buffer. */
    ByteBuffer bytes() {
        return bytes;
    }
}
