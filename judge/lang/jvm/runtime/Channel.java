package judge;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.IntFunction;

/** The records that pass between the judge and the driver. See docs/drivers.md. */
final class Channel {
    private static final int DESCRIPTOR = 3;
    private static final int HEADER_SIZE = 5;
    /** The JVM copies what it reads or writes through native memory, so it gets small pieces. */
    private static final int PIECE_SIZE = 1 << 16;

    private final InputStream in;
    private final OutputStream out;

    Channel(InputStream in, OutputStream out) {
        this.in = in;
        this.out = out;
    }

    static Channel open() throws ReflectiveOperationException {
        boolean opened = FileDescriptor.class.getModule()
                .isOpen("java.io", Channel.class.getModule());
        FileDescriptor descriptor = opened ? construct() : overwrite();
        return new Channel(new FileInputStream(descriptor), new FileOutputStream(descriptor));
    }

    private static FileDescriptor construct() throws ReflectiveOperationException {
        Constructor<FileDescriptor> hidden = FileDescriptor.class.getDeclaredConstructor(int.class);
        hidden.setAccessible(true);
        return hidden.newInstance(DESCRIPTOR);
    }

    private static FileDescriptor overwrite() throws ReflectiveOperationException {
        Object maker = Class.forName("judge.UnsafeDescriptors").getDeclaredConstructor()
                .newInstance();
        return (FileDescriptor) ((IntFunction<?>) maker).apply(DESCRIPTOR);
    }

    /** The content of the next record, or null when the channel has ended. */
    ByteBuffer receive() throws IOException {
        ByteBuffer header = read(HEADER_SIZE);
        return header == null ? null : read(header.getInt(1));
    }

    private ByteBuffer read(int size) throws IOException {
        byte[] bytes = new byte[size];
        int done = 0;
        while (done < size) {
            int count = in.read(bytes, done, Math.min(size - done, PIECE_SIZE));
            if (count < 0) {
                return null;
            }
            done += count;
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    synchronized void send(Message message) throws IOException {
        ByteBuffer bytes = message.finish();
        for (int done = 0; done < bytes.position(); done += PIECE_SIZE) {
            out.write(bytes.array(), done, Math.min(bytes.position() - done, PIECE_SIZE));
        }
    }
}
