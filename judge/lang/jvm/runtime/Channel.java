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
import java.util.Arrays;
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

    /** The next record, positioned after its header, or null when the channel has ended. */
    ByteBuffer receive() throws IOException {
        ByteBuffer header = fill(new byte[HEADER_SIZE], 0);
        return header == null ? null
                : fill(Arrays.copyOf(header.array(), HEADER_SIZE + header.getInt(1)), HEADER_SIZE);
    }

    private ByteBuffer fill(byte[] bytes, int start) throws IOException {
        int done = start;
        while (done < bytes.length) {
            int count = in.read(bytes, done, Math.min(bytes.length - done, PIECE_SIZE));
            if (count < 0) {
                return null;
            }
            done += count;
        }
        return ByteBuffer.wrap(bytes, start, done - start).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Sends a record, and waits for the byte that acknowledges it. */
    void sendAndWait(Message message) throws IOException {
        send(message);
        in.read();
    }

    synchronized void send(Message message) throws IOException {
        ByteBuffer bytes = message.finish();
        for (int done = 0; done < bytes.position(); done += PIECE_SIZE) {
            out.write(bytes.array(), done, Math.min(bytes.position() - done, PIECE_SIZE));
        }
    }
}
