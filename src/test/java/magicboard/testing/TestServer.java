package magicboard.testing;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import magicboard.cli.Application;
import magicboard.cli.ServeOptions;
import magicboard.cli.Surroundings;
import magicboard.store.Journal;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * A real server in this process, on loopback and a scratch SQLite database, fresh for each test. Its clock runs, and
 * the test can stop it or move it on. Limits by address refill only with the time that the test lets pass. A test gets
 * the same deals at each run. Register it in an instance field with {@code @RegisterExtension}.
 */
public final class TestServer extends Site implements BeforeEachCallback, AfterEachCallback {
    /** {@code -Dseed=7} gives other deals. */
    public static final int SEED = Integer.getInteger("seed", 1);

    // Short of what the server takes for an outage.
    private static final long STEP_MS = 3_000;

    private final TestClock clock = new TestClock();
    private final Random random = new Random();
    private List<String> options;
    private UnaryOperator<Journal> aroundJournal = UnaryOperator.identity();
    private @Nullable Path data;
    private @Nullable Application application;
    private int port;

    /** With more options of {@code serve}. */
    public TestServer(String... options) {
        this.options = List.of(options);
    }

    /** A node of the cluster on this database. It has to know its port before it starts. */
    public static TestServer node(String database, String... options) {
        TestServer node = new TestServer(Stream.concat(Stream.of("--database", database), Stream.of(options))
                .toArray(String[]::new));
        node.port = Ports.free();
        return node;
    }

    public TestServer around(UnaryOperator<Journal> journal) {
        aroundJournal = journal;
        return this;
    }

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        data = Files.createTempDirectory("magicboard-test");
        random.setSeed(31L * SEED + context.getUniqueId().hashCode());
        start();
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException {
        closeClients();
        stop();
        PathUtils.deleteDirectory(data());
    }

    /** On the same port and data as before. */
    public void start() {
        Stream<String> fixed = Stream.of("--bind", "127.0.0.1", "--port", "" + port, "--data", data().toString());
        ServeOptions parsed =
                ServeOptions.parse(Stream.concat(fixed, options.stream()).toArray(String[]::new));
        application =
                new Application(parsed, TEACHER_KEY, new Surroundings(clock, clock.ticker(), random, aroundJournal));
        port = application.server().port();
    }

    public void stop() {
        if (application != null) {
            application.close();
            application = null;
        }
    }

    public void restart() {
        stop();
        start();
    }

    public void restartWith(String... newOptions) {
        options = List.of(newOptions);
        restart();
    }

    @Override
    public int port() {
        return port;
    }

    public Path data() {
        return requireNonNull(data);
    }

    public Application application() {
        return requireNonNull(application);
    }

    public Instant now() {
        return clock.instant();
    }

    /** Now only {@link #pass} and {@link #jump} move it. Rooms tick, and so send live standings, only then. */
    public void stopClock() {
        clock.stop();
    }

    /** Lets this much time pass with the server awake. Whatever fell due has happened by the time it returns. */
    public void pass(Duration time) {
        for (long left = time.toMillis(); left > 0; left -= STEP_MS) {
            jump(Duration.ofMillis(Math.min(left, STEP_MS)));
        }
    }

    /** Moves the clock at once, as when the server sleeps or is stopped: round clocks are not charged, dates are. */
    public void jump(Duration time) {
        clock.skip(time);
        if (application != null) {
            health();
        }
    }

    /** Jumps to a moment of the test's choosing, where the date or the time of day matters. */
    public void jumpTo(Instant moment) {
        jump(Duration.between(now(), moment));
    }

    /** Runs the socket watchdog, which otherwise stands still, for this many of its seconds. */
    public void beat(int seconds) {
        for (int i = 0; i < seconds; i++) {
            application().server().beat();
        }
    }
}
