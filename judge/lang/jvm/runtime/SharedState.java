package judge;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Tells whether a solution could change anything that outlives its class loader: start a thread or
 * a timer, set a system property, a stream or a default, or reach the library's fields by
 * reflection. A class file names every method and field that it uses. So a solution that names only
 * its own, and those of the library's plain data types, cannot. Whatever is not listed here can.
 */
final class SharedState {
    /** Their subpackages are not included. */
    private static final Set<String> PLAIN_PACKAGES = Set.of("java.math", "java.text", "java.time",
            "java.time.format", "java.time.temporal", "java.util", "java.util.concurrent.atomic",
            "java.util.function", "java.util.regex", "java.util.stream", "java.lang.runtime",
            "kotlin", "kotlin.collections", "kotlin.comparisons", "kotlin.coroutines",
            "kotlin.coroutines.intrinsics", "kotlin.coroutines.jvm.internal", "kotlin.enums",
            "kotlin.internal", "kotlin.jvm.functions", "kotlin.jvm.internal", "kotlin.math",
            "kotlin.random", "kotlin.ranges", "kotlin.script.templates.standard",
            "kotlin.sequences", "kotlin.text");
    /** In those packages, these start threads or load other classes by name. */
    private static final Set<String> EXCEPTED_CLASSES = Set.of("java.util.Timer",
            "java.util.ResourceBundle", "java.util.ServiceLoader",
            "java.util.stream.StreamSupport");

    /** Plain classes of other packages. The judge itself sees any file that they make. */
    private static final Map<String, Set<String>> PLAIN_CLASSES = Map.of(
            "java.lang", Set.of("Appendable", "AssertionError", "AutoCloseable", "Boolean", "Byte",
                    "CharSequence", "Character", "Comparable", "Double", "Enum", "Enum$EnumDesc",
                    "Float", "IncompatibleClassChangeError", "Integer", "Iterable", "Long", "Math",
                    "Number", "Object", "Record", "Runnable", "Short", "StrictMath", "String",
                    "StringBuffer", "StringBuilder"),
            "java.lang.constant", Set.of("ClassDesc"),
            "java.lang.invoke", Set.of("ConstantBootstraps", "LambdaMetafactory",
                    "StringConcatFactory"),
            "java.util.concurrent", Set.of("ArrayBlockingQueue", "ConcurrentLinkedDeque",
                    "ConcurrentLinkedQueue", "ConcurrentSkipListMap", "ConcurrentSkipListSet",
                    "CopyOnWriteArrayList", "LinkedBlockingDeque", "LinkedBlockingQueue",
                    "PriorityBlockingQueue", "ThreadLocalRandom"),
            "java.nio.charset", Set.of("StandardCharsets"),
            "java.io", Set.of("BufferedReader", "BufferedWriter", "InputStream",
                    "InputStreamReader", "OutputStreamWriter", "PrintStream", "PrintWriter",
                    "Reader", "StreamTokenizer", "StringReader", "StringWriter", "Writer"),
            "java.awt", Set.of("Point"),
            "kotlin.io", Set.of("ConsoleKt"));

    /** Classes of which only some members are plain. */
    private static final Map<String, Set<String>> PLAIN_MEMBERS = Map.of(
            "java.lang.System", Set.of("arraycopy", "currentTimeMillis", "err", "exit",
                    "identityHashCode", "in", "lineSeparator", "nanoTime", "out"),
            "java.lang.Class", Set.of("desiredAssertionStatus", "getName", "getSimpleName"));

    /** A plain class's methods whose names start like these use threads, or state of the JVM. */
    private static final List<String> SHARING_PREFIXES =
            List.of("parallel", "intern", "setDefault");
    /** The one of them that a solution's own class is likely to inherit. */
    private static final String INHERITED_SHARING_METHOD = "parallelStream";

    /** The JVM calls a method of this name on a thread of its own, at any later time. */
    private static final String FINALIZER = "finalize";
    /**
     * Catching one of these can hide that a warm runtime's smaller stack overflowed, or its heap.
     * A class with a {@code finally} block names Throwable too.
     */
    private static final Set<String> ERRORS = Set.of("java/lang/Throwable", "java/lang/Error",
            "java/lang/OutOfMemoryError", "java/lang/StackOverflowError",
            "java/lang/VirtualMachineError");

    private SharedState() {
    }

    /** {@code classes} are a bundle's class files, by binary name. */
    static boolean isWithinReach(Map<String, byte[]> classes) throws IOException {
        for (byte[] code : classes.values()) {
            ConstantPool pool = new ConstantPool(code);
            for (String text : pool.texts) {
                if (text != null && (text.equals(FINALIZER) || ERRORS.contains(text))) {
                    return true;
                }
            }
            for (int member : pool.members) {
                String owner = pool.ownerOf(member);
                String name = pool.nameOf(member);
                if (classes.containsKey(owner) ? name.equals(INHERITED_SHARING_METHOD)
                        : !isPlain(owner, name)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isPlain(String owner, String member) {
        for (String prefix : SHARING_PREFIXES) {
            if (member.startsWith(prefix)) {
                return false;
            }
        }
        int dot = owner.lastIndexOf('.');
        String packageName = owner.substring(0, Math.max(dot, 0));
        String name = owner.substring(dot + 1);
        boolean isArray = owner.startsWith("[");
        boolean isException = owner.startsWith("java.") && name.endsWith("Exception");
        return isArray || isException
                || PLAIN_PACKAGES.contains(packageName) && !EXCEPTED_CLASSES.contains(owner)
                || PLAIN_CLASSES.getOrDefault(packageName, Set.of()).contains(name)
                || PLAIN_MEMBERS.getOrDefault(owner, Set.of()).contains(member);
    }
}
