package judge;

import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds maps and sets whose keys have no hash of their own: arrays, enums and plain objects. A used
 * JVM orders those otherwise than a fresh one, so an answer that depends on the order could pass in
 * one and fail in the other. Only declared types show in a class file: those of fields and
 * parameters, and with {@code javac -g} those of local variables.
 */
final class HashOrder {
    /** The group is the key's class, and is absent for an array. */
    private static final Pattern KEY =
            Pattern.compile("Ljava/util/(?:Hash)?(?:Map|Set)<(?:\\[|L([^;<]+))");

    private HashOrder() {
    }

    /** {@code classes} are a bundle's class files, by binary name. */
    static boolean canVary(Map<String, byte[]> classes) throws IOException {
        for (byte[] code : classes.values()) {
            for (String text : new ConstantPool(code).texts) {
                Matcher key = KEY.matcher(text == null ? "" : text);
                while (key.find()) {
                    if (key.group(1) == null || lacksHash(classes, key.group(1))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static boolean lacksHash(Map<String, byte[]> classes, String name) throws IOException {
        byte[] code = classes.get(name.replace('/', '.'));
        return code != null && !Arrays.asList(new ConstantPool(code).texts).contains("hashCode");
    }
}
