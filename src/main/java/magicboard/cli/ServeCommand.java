package magicboard.cli;

import com.google.common.base.Throwables;
import java.net.SocketException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import magicboard.server.Tokens;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = ServeCommand.NAME,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        description = "Run the server. This is the default command.",
        footer = "%nEach option is also a variable: MAGICBOARD_PORT, MAGICBOARD_PUBLIC_URL and so on.%n"
                + "MAGICBOARD_TEACHER_KEY replaces the generated teacher key.",
        defaultValueProvider = EnvironmentDefaults.class)
final class ServeCommand implements Callable<Integer> {
    static final String NAME = "serve";

    @Mixin
    ServeOptions options = new ServeOptions();

    @Override
    public Integer call() throws InterruptedException {
        String chosenKey = System.getenv("MAGICBOARD_TEACHER_KEY");
        if (chosenKey != null && !Tokens.isAcceptable(chosenKey)) {
            throw new CommandFailure(
                    "MAGICBOARD_TEACHER_KEY must be 32 to 256 letters, digits, dashes or underscores.");
        }
        Application application = start(chosenKey);
        Runtime.getRuntime().addShutdownHook(new Thread(application::close, "shutdown"));
        ScheduledExecutorService chores = Executors.newScheduledThreadPool(2, work -> new Thread(work, "chores"));
        repeat(chores, Duration.ofSeconds(1), Duration.ofSeconds(1), application.server()::beat);
        repeat(chores, Duration.ofMinutes(1), Duration.ofHours(1), application::deleteIdlePractice);
        greet(application, chosenKey == null);
        Thread.currentThread().join();
        return 0;
    }

    private Application start(@Nullable String chosenKey) {
        try {
            return new Application(options, chosenKey, InstantSource.system(), UnaryOperator.identity());
        } catch (RuntimeException e) {
            if (Throwables.getRootCause(e) instanceof SocketException cause) {
                throw new CommandFailure("Cannot listen on port " + options.port + " (" + cause.getMessage()
                        + "). Choose another with --port, or check --bind.");
            }
            throw e;
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The chore catches its own failures.
    private static void repeat(ScheduledExecutorService chores, Duration first, Duration period, Runnable chore) {
        Runnable guarded = () -> {
            try {
                chore.run();
            } catch (RuntimeException e) {
                LoggerFactory.getLogger(ServeCommand.class).warn("A chore failed, and will be tried again", e);
            }
        };
        chores.scheduleWithFixedDelay(guarded, first.toMillis(), period.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void greet(Application application, boolean keyIsGenerated) {
        List<String> addresses = application.server().addresses();
        String home = options.publicUrl == null ? application.server().localUrl() : addresses.get(0);
        System.out.println("Magic Board is running. Stop it with Ctrl+C.\n");
        System.out.println(
                "  Players join at  " + (addresses.isEmpty() ? home + " (this computer only)" : addresses.get(0)));
        addresses.stream().skip(1).forEach(other -> System.out.println("               or  " + other));
        // An operator who chose the key knows it, and it need not reach a log.
        System.out.println("  Teacher link     " + home + "/host#key="
                + (keyIsGenerated ? application.teacherKey() : "<MAGICBOARD_TEACHER_KEY>"));
        System.out.println("  Data folder      " + options.data.toAbsolutePath());
    }
}
