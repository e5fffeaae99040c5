package magicboard.cli;

import com.google.common.base.Throwables;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/** Runs work again and again, for as long as the process lives. */
final class Chores {
    // One for each chore that may wait for the database, and one for those that must not be kept waiting.
    private static final int THREADS = 3;

    private final ScheduledExecutorService threads =
            Executors.newScheduledThreadPool(THREADS, work -> new Thread(work, "chores"));

    @SuppressWarnings("FutureReturnValueIgnored") // The chore catches its own failures.
    void repeat(Duration first, Duration period, Runnable chore) {
        threads.scheduleWithFixedDelay(
                () -> runGuarded(chore), first.toMillis(), period.toMillis(), TimeUnit.MILLISECONDS);
    }

    private static void runGuarded(Runnable chore) {
        try {
            chore.run();
        } catch (RuntimeException e) {
            LoggerFactory.getLogger(Chores.class)
                    .warn(
                            "A chore failed, and will be tried again: {}",
                            Throwables.getRootCause(e).toString());
        } catch (Error e) {
            Fatal.handle(Thread.currentThread(), e);
        }
    }
}
