package judge;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles Solution.java into a bundle. The arguments are those of {@link SolutionFinder}. */
public final class JavaBuild {
    private static final String SOURCE = "Solution.java";
    /** With -g, {@link HashOrder} sees local variables, and a NullPointerException names them. */
    private static final List<String> OPTIONS =
            List.of("-g", "-proc:none", "-nowarn", "-Xmaxerrs", "20");

    private JavaBuild() {
    }

    public static void main(String[] signature) throws IOException, ClassNotFoundException {
        Bundle bundle = new Bundle();
        boolean built = compile(bundle) && new SolutionFinder(signature).writeBundle(bundle);
        System.exit(built ? 0 : 1);
    }

    private static boolean compile(Bundle bundle) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files =
                javac.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        files.setLocation(StandardLocation.CLASS_PATH, List.of());
        StringWriter messages = new StringWriter();
        boolean compiled = javac.getTask(messages, new Output(files, bundle), null, OPTIONS, null,
                List.of(new Source())).call();
        if (!compiled) {
            System.err.print(messages);
        }
        return compiled;
    }

    /** Lets the public class have any name, though javac wants it to match the file's. */
    private static final class Source extends SimpleJavaFileObject {
        Source() {
            super(URI.create(SOURCE), Kind.SOURCE);
        }

        @Override
        public boolean isNameCompatible(String name, Kind wanted) {
            return wanted == Kind.SOURCE && !name.equals("module-info")
                    && !name.equals("package-info");
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) throws IOException {
            return new String(Files.readAllBytes(Path.of(SOURCE)), StandardCharsets.UTF_8);
        }
    }

    private static final class Output extends ForwardingJavaFileManager<JavaFileManager> {
        private final Bundle bundle;

        Output(JavaFileManager files, Bundle bundle) {
            super(files);
            this.bundle = bundle;
        }

        @Override
        public JavaFileObject getJavaFileForOutput(Location location, String name,
                JavaFileObject.Kind kind, FileObject sibling) {
            return new ClassFile(name, bundle);
        }
    }

    private static final class ClassFile extends SimpleJavaFileObject {
        private final String name;
        private final Bundle bundle;

        ClassFile(String name, Bundle bundle) {
            super(URI.create("Solution.class"), Kind.CLASS);
            this.name = name;
            this.bundle = bundle;
        }

        @Override
        public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
                @Override
                public void close() {
                    bundle.classes.put(name, toByteArray());
                }
            };
        }
    }
}
