package judge;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Runs a bundle once with no judge, so that the JVM can archive the classes that a case loads:
 * {@code TrainingRun BUNDLE}. The solution takes an int[].
 */
public final class TrainingRun {
    private static final byte[] REQUEST = {
        'C', 19, 0, 0, 0, 'a', 1, 0, 0, 0, 'I', 1, 0, 0, 0, 7, 0, 0, 0, 'n', 0, 0, 0, 0,
    };

    private TrainingRun() {
    }

    public static void main(String[] options) throws IOException, ReflectiveOperationException {
        Channel.open();
        Channel channel =
                new Channel(new ByteArrayInputStream(REQUEST), OutputStream.nullOutputStream());
        Bundle bundle = Bundle.read(options[0]);
        boolean answered = new Driver(channel, bundle).serve();
        StackTraces.describe(new IllegalStateException(), bundle);
        System.exit(answered ? 0 : 1);
    }
}
