package magicboard.testing;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ticker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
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
 * the test can move it on. Register it in an instance field with {@code @RegisterExtension}.
 */
public final class TestServer extends Site implements BeforeEachCallback, AfterEachCallback {
    // Short of what the server takes for an outage.
    private static final long STEP_MS = 3_000;

    private final AtomicLong skippedMs = new AtomicLong();
    // Limits by address refill only when the test lets time pass.
    private final Ticker ticker = new Ticker() {
        @Override
        public long read() {
            return TimeUnit.MILLISECONDS.toNanos(skippedMs.get());
        }
    };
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
        node.port = TestPostgres.freePort();
        return node;
    }

    public TestServer around(UnaryOperator<Journal> journal) {
        aroundJournal = journal;
        return this;
    }

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        data = Files.createTempDirectory("magicboard-test");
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
        application = new Application(
                parsed, TEACHER_KEY, new Surroundings(this::now, ticker, new SecureRandom(), aroundJournal));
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
        return Instant.now().plusMillis(skippedMs.get());
    }

    /** Lets this much time pass with the server awake. Whatever fell due has happened by the time it returns. */
    public void pass(Duration time) {
        for (long left = time.toMillis(); left > 0; left -= STEP_MS) {
            jump(Duration.ofMillis(Math.min(left, STEP_MS)));
        }
    }

    /** Moves the clock at once, as when the server sleeps or is stopped: round clocks are not charged, dates are. */
    public void jump(Duration time) {
        skippedMs.addAndGet(time.toMillis());
        if (application != null) {
            api().send("GET", "/healthz", null, null);
        }
    }

    /** Runs the socket watchdog, which otherwise stands still, for this many of its seconds. */
    public void beat(int seconds) {
        for (int i = 0; i < seconds; i++) {
            application().server().beat();
        }
    }
}
