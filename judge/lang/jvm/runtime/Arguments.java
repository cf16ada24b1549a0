package judge;

import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;

/** Reads a case's input into the types that the solution declares. The build has checked them. */
final class Arguments {
    private final ByteBuffer bytes;

    private Arguments(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    static Object[] read(ByteBuffer request, Type[] parameters) {
        Arguments reader = new Arguments(request);
        request.get(); // the tag of their array
        Object[] arguments = new Object[request.getInt()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = reader.value(request.get(), parameters[i]);
        }
        return arguments;
    }

    private Object value(int tag, Type declared) {
        Class<?> type = Types.erase(declared);
        switch (tag) {
            case 'i':
                return convert(Integer.valueOf(bytes.getInt()), type);
            case 'l':
                return convert(Long.valueOf(bytes.getLong()), type);
            case 'd':
                return convert(Double.valueOf(bytes.getDouble()), type);
            case 'b':
                return bytes.get() != 0;
            case 's':
                int size = bytes.getInt();
                return new String(bytes.array(), skip(size), size, StandardCharsets.UTF_8);
            default:
                return type.isArray() ? array(tag, Types.elementOf(declared))
                        : list(tag, type, Types.elementOf(declared));
        }
    }

    /** Returns the position before the move. */
    private int skip(int size) {
        int start = bytes.position();
        bytes.position(start + size);
        return start;
    }

    private static Object convert(Number number, Class<?> type) {
        if (type == int.class || type == Integer.class) {
            if (number.intValue() != number.longValue()) {
                throw new Fault(Fault.EXCEPTION,
                        Message.coded("input_exceeds_int", number.toString()));
            }
            return number.intValue();
        }
        if (type == long.class || type == Long.class) {
            return number.longValue();
        }
        if (type == double.class || type == Double.class) {
            double real = number.doubleValue();
            requireFit(number instanceof Double || isExact(number.longValue(), real), number,
                    "double");
            return real;
        }
        if (type == float.class || type == Float.class) {
            float narrow = number.floatValue();
            boolean inRange = Float.isFinite(narrow) && (narrow != 0 || number.doubleValue() == 0);
            requireFit(number instanceof Double ? inRange : isExact(number.longValue(), narrow),
                    number, "float");
            return narrow;
        }
        return number;
    }

    /** The cast alone would take 2^63 for the largest long. */
    private static boolean isExact(long integer, double real) {
        return (long) real == integer && integer != Long.MAX_VALUE;
    }

    private static void requireFit(boolean fits, Number number, String type) {
        if (!fits) {
            throw new Fault(Fault.EXCEPTION,
                    Message.coded("argument_out_of_range", number.toString(), type));
        }
    }

    private Object array(int tag, Type element) {
        int count = bytes.getInt();
        Object array = Array.newInstance(Types.erase(element), count);
        if (tag == 'I' && element == int.class) {
            bytes.asIntBuffer().get((int[]) array);
            skip(count * Integer.BYTES);
        } else if (tag == 'L' && element == long.class) {
            bytes.asLongBuffer().get((long[]) array);
            skip(count * Long.BYTES);
        } else if (tag == 'D' && element == double.class) {
            bytes.asDoubleBuffer().get((double[]) array);
            skip(count * Double.BYTES);
        } else {
            for (int i = 0; i < count; i++) {
                Array.set(array, i, element(tag, element));
            }
        }
        return array;
    }

    private List<Object> list(int tag, Class<?> type, Type element) {
        List<Object> list =
                type.isAssignableFrom(ArrayList.class) ? new ArrayList<>() : new LinkedList<>();
        for (int count = bytes.getInt(); count > 0; count--) {
            list.add(element(tag, element));
        }
        return list;
    }

    /** The elements of a packed array have no tags of their own. */
    private Object element(int arrayTag, Type type) {
        return value(arrayTag == 'a' ? bytes.get() : Character.toLowerCase(arrayTag), type);
    }
}
