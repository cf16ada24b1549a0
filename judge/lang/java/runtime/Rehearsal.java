package judge;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Runs a bundle once with no judge, so that the JVM can archive the classes that a case loads:
 * {@code Rehearsal BUNDLE}. The solution takes an int[].
 */
public final class Rehearsal {
    private static final byte[] REQUEST = {
        'C', 19, 0, 0, 0, 'a', 1, 0, 0, 0, 'I', 1, 0, 0, 0, 7, 0, 0, 0, 'n', 0, 0, 0, 0,
    };

    private Rehearsal() {
    }

    public static void main(String[] options) throws IOException, ReflectiveOperationException {
        Channel.open();
        Channel stage =
                new Channel(new ByteArrayInputStream(REQUEST), OutputStream.nullOutputStream());
        Bundle bundle = Bundle.read(options[0]);
        boolean answered = new Driver(stage, bundle).serve();
        Faults.describe(new IllegalStateException(), bundle);
        System.exit(answered ? 0 : 1);
    }
}
