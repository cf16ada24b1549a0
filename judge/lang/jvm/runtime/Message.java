package judge;

import java.lang.reflect.Array;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** A record on its way to the judge. See docs/drivers.md. */
final class Message {
    private static final int MAX_DEPTH = 8;

    private ByteBuffer bytes = ByteBuffer.allocate(256).order(ByteOrder.LITTLE_ENDIAN);

    Message(char tag) {
        start(tag, Integer.BYTES).putInt(0);
    }

    static Message answer(double milliseconds, Object value) {
        Message message = new Message('V');
        message.bytes.putDouble(milliseconds);
        message.add(value, 0);
        return message;
    }

    static Message fault(char kind, String text) {
        Message message = new Message('F');
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        message.start(kind, encoded.length).put(encoded);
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
    private ByteBuffer start(char tag, long size) {
        if (bytes.remaining() <= size) {
            long wanted = Math.max(bytes.position() + 1 + size, bytes.capacity() * 3L / 2);
            bytes = ByteBuffer.allocate((int) Math.min(wanted, Integer.MAX_VALUE))
                    .order(ByteOrder.LITTLE_ENDIAN).put(bytes.array(), 0, bytes.position());
        }
        return bytes.put((byte) tag);
    }

    private void add(Object value, int depth) {
        if (value == null) {
            addText('n', "null");
        } else if (value instanceof Number) {
            addNumber((Number) value);
        } else if (value instanceof Boolean) {
            start('b', 1).put((byte) ((Boolean) value ? 1 : 0));
        } else if (value instanceof CharSequence || value instanceof Character) {
            addText('s', value.toString());
        } else if (depth == MAX_DEPTH) {
            addText('x', coded("arrays_too_deep"));
        } else if (value.getClass().isArray()) {
            addArray(value, depth);
        } else if (value instanceof Iterable) {
            addItems((Iterable<?>) value, depth);
        } else {
            addText('x', coded("instance", value.getClass().getName()));
        }
    }

    private void addNumber(Number number) {
        if (number instanceof Integer || number instanceof Short || number instanceof Byte) {
            start('i', Integer.BYTES).putInt(number.intValue());
        } else if (number instanceof Long) {
            start('l', Long.BYTES).putLong(number.longValue());
        } else if (number instanceof Double || !(number instanceof BigInteger)) {
            start('d', Double.BYTES).putDouble(number.doubleValue());
        } else if (((BigInteger) number).bitLength() < Long.SIZE) {
            addNumber(number.longValue());
        } else {
            addText('x', coded("big_integer_too_large", "BigInteger"));
        }
    }

    private void addText(char tag, String text) {
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        start(tag, Integer.BYTES + (long) encoded.length).putInt(encoded.length).put(encoded);
    }

    private void addArray(Object array, int depth) {
        int count = Array.getLength(array);
        if (array instanceof int[]) {
            packed('I', count, Integer.BYTES).asIntBuffer().put((int[]) array);
        } else if (array instanceof long[]) {
            packed('L', count, Long.BYTES).asLongBuffer().put((long[]) array);
        } else if (array instanceof double[]) {
            packed('D', count, Double.BYTES).asDoubleBuffer().put((double[]) array);
        } else {
            start('a', Integer.BYTES).putInt(count);
            for (int i = 0; i < count; i++) {
                add(Array.get(array, i), depth + 1);
            }
        }
    }

    /** Adds an array of numbers, and returns the place for its elements. */
    private ByteBuffer packed(char tag, int count, int width) {
        start(tag, Integer.BYTES + (long) count * width).putInt(count);
        ByteBuffer elements = bytes.slice().order(ByteOrder.LITTLE_ENDIAN);
        bytes.position(bytes.position() + count * width);
        return elements;
    }

    private void addItems(Iterable<?> items, int depth) {
        int countAt = start('a', Integer.BYTES).position();
        bytes.putInt(0);
        int count = 0;
        for (Object item : items) {
            add(item, depth + 1);
            count++;
        }
        bytes.putInt(countAt, count);
    }
}
