package judge;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;

/**
 * The last step of a build: finds the method that fits the problem's signature, and writes the
 * bundle. It loads the solution's classes, but runs none of their code.
 */
final class SolutionFinder {
    /** Both names are also in jvm.c. */
    private static final String BUNDLE = "solution.bundle";
    private static final String MISMATCH = "mismatch";

    /** Kotlin marks an internal function with its module, and has another for default arguments. */
    private static final List<String> NAMES =
            List.of("solution", "solution$main", "solution$default", "solution$main$default");

    /** The classes that can receive each scalar type. The site's own comes first. */
    private static final Map<String, List<Class<?>>> RECEIVERS = Map.of(
            "int", List.of(int.class, Integer.class, long.class, Long.class, double.class,
                    Double.class, Object.class),
            "long", List.of(long.class, Long.class, int.class, Integer.class, double.class,
                    Double.class, Object.class),
            "double", List.of(double.class, Double.class, float.class, Float.class, Object.class),
            "bool", List.of(boolean.class, Boolean.class, Object.class),
            "string", List.of(String.class, CharSequence.class, Object.class));
    private static final List<Class<?>> NUMBERS =
            List.of(byte.class, short.class, int.class, long.class, float.class, double.class);

    private final String returns;
    private final List<String> parameters;

    /** {@code signature} is the return type, then each parameter's, as in problem.json. */
    SolutionFinder(String[] signature) {
        returns = signature[0];
        parameters = List.of(signature).subList(1, signature.length);
    }

    /** False when no method fits: it then prints those that it found, and creates MISMATCH. */
    boolean writeBundle(Bundle bundle) throws IOException, ClassNotFoundException {
        List<Entry> candidates = candidates(bundle);
        Entry best = null;
        for (Entry entry : candidates) {
            if (fits(entry) && (best == null || rank(entry) > rank(best))) {
                best = entry;
            }
        }
        if (best != null) {
            bundle.write(BUNDLE, best);
            return true;
        }
        for (Entry entry : candidates) {
            if (!entry.hasDefaults()) {
                System.err.println(describe(entry));
            }
        }
        new File(MISMATCH).createNewFile();
        return false;
    }

    private static List<Entry> candidates(Bundle bundle) throws ClassNotFoundException {
        ClassLoader loader = bundle.newLoader();
        List<Entry> found = new ArrayList<>();
        for (String name : bundle.classes.keySet()) {
            Class<?> owner = Class.forName(name, false, loader);
            for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
                for (Method method : type.getDeclaredMethods()) {
                    if (isSolution(method)) {
                        found.add(new Entry(owner, method));
                    }
                }
            }
        }
        return found;
    }

    private static boolean isSolution(Method method) {
        return NAMES.contains(method.getName()) && !method.isBridge()
                && !Modifier.isAbstract(method.getModifiers());
    }

    private boolean fits(Entry entry) {
        Type[] declared = entry.parameters();
        int spare = declared.length - parameters.size();
        boolean fits = (entry.hasDefaults() ? spare > 0 : spare == 0) && entry.isCallable()
                && canReturn(entry.method.getGenericReturnType(), returns);
        for (int i = 0; fits && i < parameters.size(); i++) {
            fits = canReceive(declared[i], parameters.get(i));
        }
        return fits;
    }

    /** What the site would call comes first: in class Solution, with its types, and public. */
    private int rank(Entry entry) {
        Class<?>[] declared = entry.method.getParameterTypes();
        boolean exact = !entry.hasDefaults();
        for (int i = 0; exact && i < declared.length; i++) {
            exact = isExactly(declared[i], parameters.get(i));
        }
        return (entry.owner.getSimpleName().equals("Solution") ? 8 : 0) + (exact ? 4 : 0)
                + (Modifier.isPublic(entry.method.getModifiers()) ? 2 : 0)
                + (entry.owner.getEnclosingClass() == null ? 1 : 0);
    }

    private static boolean isExactly(Class<?> declared, String type) {
        if (isArray(type)) {
            return declared.isArray() && isExactly(declared.getComponentType(), elementOf(type));
        }
        return declared == RECEIVERS.get(type).get(0);
    }

    private static boolean canReceive(Type declared, String type) {
        Class<?> erased = Types.erase(declared);
        if (!isArray(type)) {
            return RECEIVERS.get(type).contains(erased);
        }
        boolean holdsMany = erased.isArray() || erased.isAssignableFrom(ArrayList.class)
                || erased.isAssignableFrom(LinkedList.class);
        return holdsMany && canReceive(Types.elementOf(declared), elementOf(type));
    }

    /** False only when no value of the declared type could be right. */
    private static boolean canReturn(Type declared, String type) {
        Class<?> erased = Types.erase(declared);
        if (erased.isArray() || Iterable.class.isAssignableFrom(erased)) {
            return isArray(type) && canReturn(Types.elementOf(declared), elementOf(type));
        }
        if (erased == boolean.class || erased == Boolean.class) {
            return type.equals("bool");
        }
        if (erased == char.class || erased == Character.class
                || CharSequence.class.isAssignableFrom(erased)) {
            return type.equals("string");
        }
        if (NUMBERS.contains(erased) || Number.class.isAssignableFrom(erased)) {
            return Arrays.asList("int", "long", "double").contains(type);
        }
        return erased != void.class;
    }

    private static boolean isArray(String type) {
        return type.endsWith("[]");
    }

    private static String elementOf(String type) {
        return type.substring(0, type.length() - "[]".length());
    }

    private static String describe(Entry entry) {
        List<String> types = new ArrayList<>();
        for (Type type : entry.parameters()) {
            types.add(type.getTypeName());
        }
        String method = entry.method.getGenericReturnType().getTypeName() + " solution("
                + String.join(", ", types) + ")";
        return Message.coded(entry.isCallable() ? "unfit_method" : "no_constructor",
                method.replaceAll("java\\.(lang|util)\\.", ""), entry.owner.getName());
    }
}
