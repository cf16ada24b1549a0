package judge;

import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Describes what a solution threw, with its own lines and none of the driver's. */
final class StackTraces {
    /** A Kotlin file may be compiled under the script's name. Traces show the source's. */
    static final String KOTLIN_SOURCE = "Solution.kt";
    static final String KOTLIN_SCRIPT = "Script.kts";

    private static final int MAX_CAUSES = 4;
    private static final int MAX_LINES = 10;
    private static final int MAX_TEXT = 2000;
    /** A line of a source map: source line#file[,repeats]:first line[,number of lines]. */
    private static final Pattern MAPPING = Pattern.compile("(\\d+)#1(?:,\\d+)?:(\\d+)(?:,(\\d+))?");

    private StackTraces() {
    }

    static Message describe(Throwable thrown, Bundle bundle) {
        char kind = Fault.EXCEPTION;
        List<String> lines = new ArrayList<>();
        Throwable cause = unwrap(thrown);
        for (int depth = 0; cause != null && depth < MAX_CAUSES; depth++) {
            if (cause instanceof StackOverflowError) {
                kind = Fault.STACK;
            } else if (cause instanceof OutOfMemoryError) {
                kind = Fault.MEMORY;
            }
            String text = cause.toString();
            lines.add((depth == 0 ? "" : "Caused by: ")
                    + text.substring(0, Math.min(text.length(), MAX_TEXT)));
            lines.addAll(frames(cause.getStackTrace(), bundle));
            cause = cause.getCause();
        }
        return Message.fault(kind, String.join("\n", lines));
    }

    /** The solution's innermost line in the first of the causes that has one, or 0. */
    static int lineOf(Throwable thrown, Bundle bundle) {
        int line = 0;
        Throwable cause = unwrap(thrown);
        for (int depth = 0; line == 0 && cause != null && depth < MAX_CAUSES; depth++) {
            line = innermostLine(cause.getStackTrace(), bundle);
            cause = cause.getCause();
        }
        return line;
    }

    /** Kotlin copies some of its library's classes into the bundle, with their own file names. */
    static int innermostLine(StackTraceElement[] stack, Bundle bundle) {
        for (StackTraceElement frame : stack) {
            byte[] code = bundle.classes.get(frame.getClassName());
            String file = String.valueOf(frame.getFileName());
            if (code != null && frame.getLineNumber() > 0
                    && (file.startsWith("Solution.") || file.equals(KOTLIN_SCRIPT))) {
                return sourceLine(code, frame.getLineNumber());
            }
        }
        return 0;
    }

    private static Throwable unwrap(Throwable thrown) {
        Throwable inner = thrown;
        while ((inner instanceof InvocationTargetException
                || inner instanceof ExceptionInInitializerError) && inner.getCause() != null) {
            inner = inner.getCause();
        }
        return inner;
    }

    /** Each place is named once, so a recursion takes a line or two. */
    static List<String> frames(StackTraceElement[] stack, Bundle bundle) {
        List<String> frames = new ArrayList<>();
        for (StackTraceElement frame : stack) {
            byte[] code = bundle.classes.get(frame.getClassName());
            if (code == null || frame.getLineNumber() <= 0 || frames.size() == MAX_LINES) {
                continue;
            }
            String file =
                    KOTLIN_SCRIPT.equals(frame.getFileName()) ? KOTLIN_SOURCE : frame.getFileName();
            String line = "    at " + frame.getClassName() + "." + frame.getMethodName() + " ("
                    + file + ":" + sourceLine(code, frame.getLineNumber()) + ")";
            if (!frames.contains(line)) {
                frames.add(line);
            }
        }
        return frames;
    }

    /**
     * Kotlin numbers inlined code past the end of the file. The source map in the class (JSR 45)
     * leads back to the line of the call.
     */
    private static int sourceLine(byte[] code, int line) {
        String text = new String(code, StandardCharsets.ISO_8859_1);
        int start = text.indexOf("*S KotlinDebug\n");
        int end = text.indexOf("*E", start);
        if (start < 0 || end < 0) {
            return line;
        }
        Matcher mapping = MAPPING.matcher(text).region(start, end);
        while (mapping.find()) {
            int first = Integer.parseInt(mapping.group(2));
            int count = mapping.group(3) == null ? 1 : Integer.parseInt(mapping.group(3));
            if (line >= first && line < first + count) {
                return Integer.parseInt(mapping.group(1));
            }
        }
        return line;
    }
}
