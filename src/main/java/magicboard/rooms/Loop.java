package magicboard.rooms;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.random.RandomGenerator;
import magicboard.game.play.Timekeeper;
import magicboard.store.Journal;
import magicboard.store.Ownership;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The one thread that changes rooms. While it commits, new work queues up, and the next commit serves it all. */
final class Loop implements Executor {
    private static final Logger log = LoggerFactory.getLogger(Loop.class);
    private static final int MAX_QUEUED = 100_000;
    // Under load, commits are at least this far apart, so that each carries more. A lone move never waits.
    private static final long GATHER_NANOS = TimeUnit.MILLISECONDS.toNanos(3);
    private static final long MIN_WAIT_MS = 10;
    private static final long MAX_WAIT_MS = 500;
    // The loop never rests this long, so the machine slept, the disk hung or the clock was set.
    private static final long OUTAGE_MS = 5_000;
    private static final long STOP_WAIT_MS = 4_000;

    final Loader loader;
    final Shelf shelf;
    final Committer committer;
    private final Ownership ownership;
    private final InstantSource clock;
    private final BlockingQueue<Runnable> queue = new LinkedBlockingQueue<>();
    private final List<Runnable> afterPublishing = new ArrayList<>();
    private final Thread thread = new Thread(this::run, "rooms");
    private final long maxBytes;
    private volatile boolean stopping;
    private volatile Vitals vitals;

    Loop(Journal journal, Ownership ownership, InstantSource clock, RandomGenerator random, RoomLimits limits) {
        this.ownership = ownership;
        this.clock = clock;
        loader = new Loader(journal, ownership, this);
        shelf = new Shelf(loader, limits, random);
        committer = new Committer(journal, ownership.isLeased(), shelf);
        shelf.setTime(clock.millis());
        maxBytes = limits.maxBytes();
        vitals = takeVitals(shelf, committer, maxBytes);
        thread.start();
    }

    /** For work that must not be lost, and whose amount is bounded by something else. */
    @Override
    public void execute(Runnable work) {
        queue.add(work);
    }

    /** For work that clients cause. Refuses it if the loop is stopping, or too far behind. */
    void offer(Runnable work) {
        RoomReason.STOPPING.refuseIf(stopping);
        RoomReason.SERVER_FULL.refuseIf(queue.size() >= MAX_QUEUED);
        queue.add(work);
    }

    /** From the loop's own work: runs this once the present round of work is committed and published. */
    void afterPublishing(Runnable work) {
        afterPublishing.add(work);
    }

    // Anything that escapes from here reaches the handler of uncaught exceptions, which ends a served process.
    private void run() {
        List<Runnable> batch = new ArrayList<>();
        try {
            for (boolean last = false; !last; batch.clear()) {
                Runnable first = queue.poll(
                        Math.max(MIN_WAIT_MS, Math.min(MAX_WAIT_MS, shelf.msUntilTick())), TimeUnit.MILLISECONDS);
                last = stopping;
                if (first != null) {
                    batch.add(first);
                    queue.drainTo(batch);
                }
                goRound(batch, last);
            }
        } catch (InterruptedException e) {
            log.warn("The room loop was interrupted.");
        } finally {
            stopping = true;
            // First, so that whoever is told to reconnect finds their room free to move.
            ownership.releaseAll();
            shelf.evictAll(RoomReason.STOPPING);
            loader.close();
        }
    }

    private void goRound(List<Runnable> batch, boolean last) {
        long began = System.nanoTime();
        readClock();
        for (Runnable work : batch) {
            runGuarded(work);
            if (shelf.isBackedUp()) {
                committer.commitAndPublish(false);
            }
        }
        shelf.tick();
        boolean committed = committer.commitAndPublish(last);
        vitals = takeVitals(shelf, committer, maxBytes);
        afterPublishing.forEach(Loop::runGuarded);
        afterPublishing.clear();
        if (committed && (batch.size() > 1 || !queue.isEmpty())) {
            LockSupport.parkNanos(began + GATHER_NANOS - System.nanoTime());
        }
    }

    private static Vitals takeVitals(Shelf shelf, Committer committer, long maxBytes) {
        return new Vitals(
                shelf.size(),
                shelf.space.used(),
                maxBytes,
                committer.isSaving(),
                committer.events,
                committer.commits,
                committer.commitNanos,
                committer.failedCommits);
    }

    /** From any thread, even while the loop is held up. */
    Vitals vitals() {
        return vitals;
    }

    int queued() {
        return queue.size();
    }

    private static void runGuarded(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException fault) {
            log.error("Work on the room loop failed", fault);
        }
    }

    private void readClock() {
        long before = shelf.now();
        long now = clock.millis();
        shelf.setTime(now);
        if (now < before || now - before > OUTAGE_MS) {
            shelf.all()
                    .forEach(room ->
                            shelf.run(room, live -> live.play(now, turn -> Timekeeper.forgiveOutage(turn, before))));
        }
    }

    /** Commits and publishes what is queued, then closes every socket with a code that says to come back. */
    void stop() {
        stopping = true;
        execute(() -> {});
        Uninterruptibles.joinUninterruptibly(thread, Duration.ofMillis(STOP_WAIT_MS));
    }
}
