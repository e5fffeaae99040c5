package magicboard.testing;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ticker;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A clock that runs as the real one does until a test stops it, and that the test can move on. */
final class TestClock implements InstantSource {
    private long aheadMs;
    private long skippedMs;
    private @Nullable Instant stoppedAt;

    @Override
    public synchronized Instant instant() {
        return requireNonNullElse(stoppedAt, Instant.now()).plusMillis(aheadMs);
    }

    synchronized void stop() {
        stoppedAt = requireNonNullElse(stoppedAt, Instant.now());
    }

    /** From where it stood. */
    synchronized void run() {
        aheadMs = millis() - System.currentTimeMillis();
        stoppedAt = null;
    }

    synchronized void skip(Duration time) {
        aheadMs += time.toMillis();
        skippedMs += time.toMillis();
    }

    /** Counts only the time that the test has let pass. */
    Ticker ticker() {
        return new Ticker() {
            @Override
            public long read() {
                synchronized (TestClock.this) {
                    return TimeUnit.MILLISECONDS.toNanos(skippedMs);
                }
            }
        };
    }
}
