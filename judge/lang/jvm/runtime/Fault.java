package judge;

/** A failure that the driver finds itself, and the kinds of fault. See docs/drivers.md. */
final class Fault extends RuntimeException {
    static final char EXCEPTION = 'e';
    static final char STACK = 's';
    static final char MEMORY = 'm';

    private static final long serialVersionUID = 1;

    final char kind;

    Fault(char kind, String message) {
        super(message);
        this.kind = kind;
    }
}
