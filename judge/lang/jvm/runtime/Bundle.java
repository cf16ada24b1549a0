package judge;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Method;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A compiled solution in one file: its classes, and which method to call. No class's name becomes a
 * file's, so any name and any package will do.
 */
final class Bundle {
    /** Class files, by binary name. */
    final Map<String, byte[]> classes = new LinkedHashMap<>();

    /** Whether each case needs a JVM of its own: see {@link SharedState} and {@link HashOrder}. */
    boolean needsFreshJvm;

    private String entryClass;
    private String entryMethod;

    static Bundle read(String path) throws IOException {
        DataInputStream in;
        try (InputStream file = new FileInputStream(path)) {
            in = new DataInputStream(new ByteArrayInputStream(file.readAllBytes()));
        }
        Bundle bundle = new Bundle();
        bundle.entryClass = in.readUTF();
        bundle.entryMethod = in.readUTF();
        bundle.needsFreshJvm = in.readBoolean();
        while (in.available() > 0) {
            String name = in.readUTF();
            byte[] code = new byte[in.readInt()];
            in.readFully(code);
            bundle.classes.put(name, code);
        }
        return bundle;
    }

    void write(String path, Entry entry) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeUTF(entry.owner.getName());
        out.writeUTF(identify(entry.method));
        out.writeBoolean(SharedState.isWithinReach(classes) || HashOrder.canVary(classes));
        for (Map.Entry<String, byte[]> item : classes.entrySet()) {
            out.writeUTF(item.getKey());
            out.writeInt(item.getValue().length);
            out.write(item.getValue());
        }
        try (OutputStream file = new FileOutputStream(path)) {
            bytes.writeTo(file);
        }
    }

    /** A loader in which every class starts afresh. */
    ClassLoader newLoader() {
        return new Loader();
    }

    /** Loads the solution afresh, and runs none of its code: see {@link Entry#initialise}. */
    Entry load() throws ReflectiveOperationException {
        Class<?> owner = Class.forName(entryClass, false, newLoader());
        for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                if (!method.isBridge() && identify(method).equals(entryMethod)) {
                    return new Entry(owner, method);
                }
            }
        }
        throw new NoSuchMethodException(entryMethod);
    }

    private static String identify(Method method) {
        StringBuilder text = new StringBuilder(method.getName());
        for (Class<?> parameter : method.getParameterTypes()) {
            text.append(' ').append(parameter.getName());
        }
        return text.toString();
    }

    /** Looks in the bundle first, so a solution's class may share a name with the driver's. */
    private final class Loader extends ClassLoader {
        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve)
                throws ClassNotFoundException {
            byte[] code = classes.get(name);
            if (code == null) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
    }
}
