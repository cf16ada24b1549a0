package judge;

import java.io.IOException;

/** The judge's clock, for one exchange. See "What is charged" in docs/drivers.md. */
final class Clock {
    private final Channel channel;
    private boolean paused;
    private boolean chargingRest;

    Clock(Channel channel, boolean paused) {
        this.channel = channel;
        this.paused = paused;
    }

    void pause() throws IOException {
        if (!paused && !chargingRest) {
            paused = true;
            channel.sendAndWait(new Message('P'));
        }
    }

    void resume() throws IOException {
        if (paused) {
            paused = false;
            channel.sendAndWait(new Message('G'));
        }
    }

    /** Resumes for good, because reading the answer may run the solution's own code. */
    void chargeRest() throws IOException {
        chargingRest = true;
        resume();
    }
}
