package magicboard.testing;

import com.google.common.base.Ticker;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** A clock of whole milliseconds that runs as the real one does until a test stops it, and that the test can move on. */
final class TestClock implements InstantSource {
    private final AtomicLong skippedMs = new AtomicLong();
    private InstantSource base = InstantSource.system();

    @Override
    public synchronized Instant instant() {
        return Instant.ofEpochMilli(base.millis() + skippedMs.get());
    }

    // Under the lock, so that no reading is later than the moment at which it stops.
    synchronized void stop() {
        base = InstantSource.fixed(base.instant());
    }

    void skip(Duration time) {
        skippedMs.addAndGet(time.toMillis());
    }

    /** Counts only the time that the test has let pass. */
    Ticker ticker() {
        return new Ticker() {
            @Override
            public long read() {
                return TimeUnit.MILLISECONDS.toNanos(skippedMs.get());
            }
        };
    }
}
