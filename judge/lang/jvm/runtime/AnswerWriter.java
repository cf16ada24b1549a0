package judge;

import java.io.IOException;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Set;

/**
 * Writes what a solution returned. It pauses the clock once the answer proves to be long, and
 * resumes it for a value whose methods may be the solution's. See docs/drivers.md.
 */
final class AnswerWriter {
    private static final int MAX_DEPTH = 8;
    private static final int MAX_SHOWN_BITS = 256;
    /** Below this size, writing is about as quick as pausing the clock. */
    private static final int LONG_ANSWER_BYTES = 2048;
    /** Classes that hold their content themselves. A view or a wrapper may lead to any code. */
    private static final Set<String> PLAIN_CLASSES = Set.of(
            "java.lang.Byte", "java.lang.Short", "java.lang.Float", "java.lang.Character",
            "java.lang.StringBuilder", "java.lang.StringBuffer", "java.math.BigInteger",
            "java.util.ArrayList", "java.util.LinkedList", "java.util.ArrayDeque",
            "java.util.Vector", "java.util.Stack", "java.util.PriorityQueue", "java.util.HashSet",
            "java.util.LinkedHashSet", "java.util.Arrays$ArrayList",
            "java.util.Collections$EmptyList", "java.util.Collections$SingletonList",
            "java.util.ImmutableCollections$List12", "java.util.ImmutableCollections$ListN",
            "kotlin.collections.EmptyList", "kotlin.collections.ArrayDeque");

    private final Message message = new Message('V');
    private final Clock clock;

    private AnswerWriter(Clock clock) {
        this.clock = clock;
    }

    static Message write(double milliseconds, Object value, Clock clock) throws IOException {
        AnswerWriter writer = new AnswerWriter(clock);
        writer.message.bytes().putDouble(milliseconds);
        writer.add(value, 0);
        return writer.message;
    }

    private ByteBuffer start(char tag, long size) throws IOException {
        pauseIfLong(size);
        return message.start(tag, size);
    }

    private void pauseIfLong(long addedSize) throws IOException {
        if (message.bytes().position() + addedSize > LONG_ANSWER_BYTES) {
            clock.pause();
        }
    }

    private void add(Object value, int depth) throws IOException {
        if (value == null) {
            addText('n', "null");
        } else if (value instanceof Integer) {
            start('i', Integer.BYTES).putInt((Integer) value);
        } else if (value instanceof Long) {
            start('l', Long.BYTES).putLong((Long) value);
        } else if (value instanceof Double) {
            start('d', Double.BYTES).putDouble((Double) value);
        } else if (value instanceof Boolean) {
            start('b', 1).put((byte) ((Boolean) value ? 1 : 0));
        } else if (value instanceof String) {
            addText('s', (String) value);
        } else if (value.getClass().isArray() && depth < MAX_DEPTH) {
            addArray(value, depth);
        } else {
            addInstance(value, depth);
        }
    }

    private void addInstance(Object value, int depth) throws IOException {
        Class<?> type = value.getClass();
        // A solution's class may take any name, but never comes from the boot loader.
        if (type.getClassLoader() != null || !PLAIN_CLASSES.contains(type.getName())) {
            clock.chargeRest();
        }
        if (value instanceof Number) {
            addNumber((Number) value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            addText('s', value.toString());
        } else if (depth == MAX_DEPTH) {
            addText('x', Message.coded("arrays_too_deep"));
        } else if (value instanceof Iterable) {
            addItems((Iterable<?>) value, depth);
        } else {
            addText('x', Message.coded("instance", type.getName()));
        }
    }

    /** A whole number goes as an integer, because a double would round a large one. */
    private void addNumber(Number number) throws IOException {
        double real = number.doubleValue();
        if (number instanceof BigInteger) {
            addInteger((BigInteger) number);
        } else if (number instanceof BigDecimal && Math.abs(real) <= Long.MAX_VALUE
                && ((BigDecimal) number).stripTrailingZeros().scale() <= 0) {
            addInteger(((BigDecimal) number).toBigInteger());
        } else if (number instanceof Float || number instanceof BigDecimal
                || real != number.longValue()) {
            add(real, 0);
        } else {
            add(number.longValue(), 0);
        }
    }

    private void addInteger(BigInteger integer) throws IOException {
        if (integer.bitLength() < Long.SIZE) {
            add(integer.longValue(), 0);
        } else if (integer.bitLength() <= MAX_SHOWN_BITS) {
            addText('x', Message.coded("number_out_of_range", integer.toString()));
        } else {
            addText('x', Message.coded("big_integer_too_large", "BigInteger"));
        }
    }

    private void addText(char tag, String text) throws IOException {
        pauseIfLong(text.length());
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        start(tag, Integer.BYTES + (long) encoded.length).putInt(encoded.length).put(encoded);
    }

    private void addArray(Object array, int depth) throws IOException {
        int count = Array.getLength(array);
        if (array instanceof int[]) {
            packed('I', count, Integer.BYTES).asIntBuffer().put((int[]) array);
        } else if (array instanceof long[]) {
            packed('L', count, Long.BYTES).asLongBuffer().put((long[]) array);
        } else if (array instanceof double[]) {
            packed('D', count, Double.BYTES).asDoubleBuffer().put((double[]) array);
        } else {
            pauseIfLong((long) count * Integer.BYTES);
            start('a', Integer.BYTES).putInt(count);
            for (int i = 0; i < count; i++) {
                add(elementOf(array, i), depth + 1);
            }
        }
    }

    /** Reflection is slow, so it is left for the rare kinds of array. */
    private static Object elementOf(Object array, int index) {
        if (array instanceof Object[]) {
            return ((Object[]) array)[index];
        }
        return array instanceof boolean[] ? ((boolean[]) array)[index] : Array.get(array, index);
    }

    /** Adds an array of numbers, and returns the place for its elements. */
    private ByteBuffer packed(char tag, int count, int width) throws IOException {
        ByteBuffer bytes = start(tag, Integer.BYTES + (long) count * width).putInt(count);
        ByteBuffer elements = bytes.slice().order(ByteOrder.LITTLE_ENDIAN);
        bytes.position(bytes.position() + count * width);
        return elements;
    }

    private void addItems(Iterable<?> items, int depth) throws IOException {
        int countAt = start('a', Integer.BYTES).position();
        message.bytes().putInt(0);
        int count = 0;
        for (Object item : items) {
            add(item, depth + 1);
            count++;
        }
        message.bytes().putInt(countAt, count);
    }
}
