package judge;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * Calls a Java or Kotlin solution: {@code Driver BUNDLE fresh|warm|debug}. See
 * docs/drivers.md.
 *
 * <p>Every case pays for this class's start, so the way to an answer has no lambda, stream or
 * regular expression.
 */
public final class Driver implements Thread.UncaughtExceptionHandler {
    private static final int RESERVE_SIZE = 1 << 18;

    private final Channel channel;
    private final Bundle bundle;
    /** These two are made in advance, for when the heap is full. */
    private final Message outOfMemory = Message.fault('m', "java.lang.OutOfMemoryError");
    private final Message refusal = new Message('A');
    /** Given up to make room for a description, when static fields keep the heap full. */
    private byte[] reserve = new byte[RESERVE_SIZE];

    Driver(Channel channel, Bundle bundle) {
        this.channel = channel;
        this.bundle = bundle;
    }

    public static void main(String[] options) throws IOException, ReflectiveOperationException {
        Driver driver = new Driver(Channel.open(), Bundle.read(options[0]));
        Thread.setDefaultUncaughtExceptionHandler(driver);
        if (options[1].equals("debug")) {
            new LastCall(driver.channel, driver.bundle).listen();
        }
        boolean warm = options[1].equals("warm");
        boolean answered;
        do {
            answered = driver.serve();
        } while (warm && answered);
        Runtime.getRuntime().halt(0);
    }

    /** One exchange. Returns whether it ended in an answer. */
    boolean serve() throws IOException {
        System.setOut(unbuffered(FileDescriptor.out));
        System.setErr(unbuffered(FileDescriptor.err));
        channel.send(new Message('R'));
        try {
            return answer();
        } catch (Throwable thrown) {
            reserve = null;
            channel.send(describe(thrown));
            return false;
        }
    }

    private boolean answer() throws IOException, ReflectiveOperationException {
        ByteBuffer request = channel.receive();
        if (request == null) {
            return false;
        }
        Entry entry = bundle.load();
        Object[] arguments = Arguments.read(request, entry.parameters());
        request = null; // the bytes of a large input are not the solution's memory
        Object receiver = entry.newReceiver();
        long start = System.nanoTime();
        Object value = entry.call(receiver, arguments);
        channel.send(Message.answer((System.nanoTime() - start) / 1e6, value));
        return true;
    }

    private Message describe(Throwable thrown) {
        try {
            return Faults.describe(thrown, bundle);
        } catch (OutOfMemoryError again) {
            return outOfMemory;
        } catch (RuntimeException | StackOverflowError broken) {
            return Message.fault('e', "an exception whose own message could not be read");
        }
    }

    /** A thread of the solution's died. The answer decides, but a wrong one may be an MLE. */
    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        try {
            if (thrown instanceof OutOfMemoryError) {
                channel.send(refusal);
            }
        } catch (IOException closed) {
            return;
        }
        thrown.printStackTrace();
    }

    private static PrintStream unbuffered(FileDescriptor descriptor) {
        return new PrintStream(new FileOutputStream(descriptor), false, StandardCharsets.UTF_8);
    }
}
