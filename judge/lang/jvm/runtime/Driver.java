package judge;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * Calls a Java or Kotlin solution: {@code Driver BUNDLE fresh|screening|warm|debug}. See
 * docs/drivers.md.
 *
 * <p>Every case pays for this class's start, so the code that a passing case runs uses no lambda,
 * stream or regular expression.
 */
public final class Driver implements Thread.UncaughtExceptionHandler {
    private static final int RESERVE_SIZE = 1 << 18;

    private final Channel channel;
    private final Bundle bundle;
    /** These two are made in advance, for when the heap is full. */
    private final Message outOfMemory = Message.fault(Fault.MEMORY, "java.lang.OutOfMemoryError");
    private final Message allocationRefused = new Message('A');
    /** Freed to make room for describing a failure, when static fields keep the heap full. */
    private byte[] reserve = new byte[RESERVE_SIZE];

    Driver(Channel channel, Bundle bundle) {
        this.channel = channel;
        this.bundle = bundle;
    }

    public static void main(String[] options) throws IOException, ReflectiveOperationException {
        Driver driver = new Driver(Channel.open(), Bundle.read(options[0]));
        Thread.setDefaultUncaughtExceptionHandler(driver);
        if (options[1].equals("debug")) {
            new TimeoutSignal(driver.channel, driver.bundle).listen();
        }
        int threads = Thread.activeCount();
        boolean goesOn;
        do {
            goesOn = driver.serve() && (options[1].equals("screening")
                    || options[1].equals("warm") && driver.isClean(threads));
        } while (goesOn);
        Runtime.getRuntime().halt(0);
    }

    /** Whether the call that has just ended left nothing that the next one could see. */
    private boolean isClean(int threadsAtStart) {
        boolean streamsAreOpen = FileDescriptor.in.valid() && FileDescriptor.out.valid()
                && FileDescriptor.err.valid();
        return !bundle.needsFreshJvm && streamsAreOpen
                && Thread.activeCount() == threadsAtStart;
    }

    /** One exchange. Returns whether it ended in an answer. */
    boolean serve() throws IOException {
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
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
        boolean large = request.get(0) == 'B';
        Clock clock = new Clock(channel, large);
        Entry entry = bundle.load();
        Object[] arguments = Arguments.read(request, entry.parameters());
        request = null; // the bytes of a large input are not the solution's memory
        clock.resume();
        entry.initialise();
        Object receiver = entry.newReceiver();
        long start = System.nanoTime();
        Object value = entry.call(receiver, arguments);
        double milliseconds = (System.nanoTime() - start) / 1e6;
        if (large) {
            clock.pause();
        }
        channel.send(AnswerWriter.write(milliseconds, value, clock));
        return true;
    }

    /** Sends the place of an exception, and returns the fault that is to follow it. */
    private Message describe(Throwable thrown) throws IOException {
        try {
            if (thrown instanceof Fault) {
                return Message.fault(((Fault) thrown).kind, thrown.getMessage());
            }
            channel.send(Message.place(StackTraces.lineOf(thrown, bundle)));
            return StackTraces.describe(thrown, bundle);
        } catch (OutOfMemoryError again) {
            return outOfMemory;
        } catch (RuntimeException | StackOverflowError broken) {
            return Message.fault(Fault.EXCEPTION, Message.coded("unreadable_exception"));
        }
    }

    /** Another thread died. If it ran out of memory, a wrong answer will count as MLE. */
    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        try {
            if (thrown instanceof OutOfMemoryError) {
                channel.send(allocationRefused);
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
