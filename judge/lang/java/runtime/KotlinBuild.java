package judge;

import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Compiles Solution.kt into a bundle. The arguments are the signature: see {@link Linker}. The
 * compiler is reached by reflection, so that this file compiles where there is no Kotlin.
 */
public final class KotlinBuild {
    private static final String JAR = "classes.jar";
    /** Lambdas become classes, which load far sooner than the JVM can spin them. */
    private static final List<String> OPTIONS = List.of("Solution.kt", "-d", JAR, "-nowarn",
            "-no-reflect", "-module-name", "main", "-Xdisable-default-scripting-plugin",
            "-Xlambdas=class", "-Xsam-conversions=class");
    /** The last library version in which toUpperCase() and its like are not errors. */
    private static final String LENIENT_API = "2.0";

    private KotlinBuild() {
    }

    public static void main(String[] signature) throws IOException, ReflectiveOperationException {
        System.exit(compile() && new Linker(List.of(signature)).link(unpack()) ? 0 : 1);
    }

    private static boolean compile() throws ReflectiveOperationException {
        List<String> options = new ArrayList<>(OPTIONS);
        if (offersLenientApi()) {
            Collections.addAll(options, "-api-version", LENIENT_API);
        }
        Class<?> compiler = Class.forName("org.jetbrains.kotlin.cli.jvm.K2JVMCompiler");
        Object status = compiler.getMethod("exec", PrintStream.class, String[].class).invoke(
                compiler.getConstructor().newInstance(), System.err, options.toArray(new String[0]));
        return status.toString().equals("OK");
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
