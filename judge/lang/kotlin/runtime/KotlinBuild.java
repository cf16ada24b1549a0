package judge;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Compiles Solution.kt into a bundle. The arguments are the signature: see {@link SolutionFinder}.
 * The compiler is reached by reflection, so that this file compiles where there is no Kotlin.
 */
public final class KotlinBuild {
    private static final String SOURCE = StackTraces.KOTLIN_SOURCE;
    private static final String SCRIPT = StackTraces.KOTLIN_SCRIPT;
    private static final String JAR = "classes.jar";
    /** Lambdas become classes, which load much faster than the JVM can generate them. */
    private static final List<String> OPTIONS = List.of("-d", JAR, "-nowarn", "-no-reflect",
            "-module-name", "main", "-Xlambdas=class", "-Xsam-conversions=class",
            "-Xsuppress-version-warnings");
    /** The last library version in which toUpperCase() and its like are not errors. */
    private static final String LENIENT_API = "2.0";

    private KotlinBuild() {
    }

    public static void main(String[] signature) throws IOException, ReflectiveOperationException {
        boolean built = compile() && new SolutionFinder(signature).writeBundle(unpack());
        System.exit(built ? 0 : 1);
    }

    /** A file with statements outside any function is tried again as a script. */
    private static boolean compile() throws ReflectiveOperationException {
        String errors = errorsOf(SOURCE, "-Xdisable-default-scripting-plugin");
        if (errors == null) {
            return true;
        }
        File script = new File(SCRIPT);
        boolean compiled = errors.contains("xpecting a top level declaration")
                && new File(SOURCE).renameTo(script)
                && errorsOf(SCRIPT, "-Xallow-any-scripts-in-source-roots", "-Xuse-fir-lt=false")
                        == null;
        script.delete();
        if (!compiled) {
            System.err.print(errors);
        }
        return compiled;
    }

    /** Runs the compiler. Returns null when it succeeds. */
    private static String errorsOf(String... arguments) throws ReflectiveOperationException {
        List<String> options = new ArrayList<>(OPTIONS);
        Collections.addAll(options, arguments);
        if (offersLenientApi()) {
            Collections.addAll(options, "-api-version", LENIENT_API);
        }
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        Class<?> compiler = Class.forName("org.jetbrains.kotlin.cli.jvm.K2JVMCompiler");
        Object status = compiler.getMethod("exec", PrintStream.class, String[].class).invoke(
                compiler.getConstructor().newInstance(),
                new PrintStream(messages, true, StandardCharsets.UTF_8),
                options.toArray(new String[0]));
        return status.toString().equals("OK") ? null : messages.toString(StandardCharsets.UTF_8);
    }

    private static boolean offersLenientApi() throws ReflectiveOperationException {
        Class<?> versions = Class.forName("org.jetbrains.kotlin.config.LanguageVersion");
        Object version =
                versions.getMethod("fromVersionString", String.class).invoke(null, LENIENT_API);
        return version != null && (Boolean) versions.getMethod("isStable").invoke(version)
                && !(Boolean) versions.getMethod("isUnsupported").invoke(version);
    }

    private static Bundle unpack() throws IOException {
        Bundle bundle = new Bundle();
        File file = new File(JAR);
        try (ZipFile jar = new ZipFile(file)) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                String path = entry.getName();
                if (path.endsWith(".class")) {
                    String name = path.substring(0, path.lastIndexOf('.')).replace('/', '.');
                    bundle.classes.put(name, jar.getInputStream(entry).readAllBytes());
                }
            }
        }
        file.delete();
        return bundle;
    }
}
