package magicboard.cli;

import com.google.common.base.Throwables;
import java.net.SocketException;
import java.time.Duration;
import java.util.concurrent.Callable;
import magicboard.cli.desktop.Doorbell;
import magicboard.cli.desktop.TeacherWindow;
import magicboard.server.Tokens;
import magicboard.server.WebServer;
import magicboard.store.StoreException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = ServeCommand.NAME,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        description = "Run the server. This is the default command.",
        footer = "%nEach option is also a variable: MAGICBOARD_PORT, MAGICBOARD_PUBLIC_URL and so on.%n"
                + "MAGICBOARD_TEACHER_KEY replaces the generated teacher key.",
        defaultValueProvider = EnvironmentDefaults.class,
        modelTransformer = FlagsMeanTrue.class)
final class ServeCommand implements Callable<Integer> {
    static final String NAME = "serve";
    private static final String KEY_VARIABLE = "MAGICBOARD_TEACHER_KEY";

    private final @Nullable String chosenKey = System.getenv(KEY_VARIABLE);
    private final Chores chores = new Chores();

    @Mixin
    ServeOptions options = new ServeOptions();

    @Option(
            names = "--desktop",
            description =
                    "Show a window that stops the server, and open the teacher's page (default: only in the package).")
    boolean desktop = Boolean.getBoolean("magicboard.desktop");

    @Override
    public Integer call() throws InterruptedException {
        if (desktop && TeacherWindow.hasScreen()) {
            return serveOnDesktop();
        }
        Application application = serve();
        Greeting greeting = Greeting.of(application.server(), options);
        // An operator who chose the key knows it, and it need not reach a log.
        greeting.print(greeting.teacherLink(chosenKey == null ? application.teacherKey() : "<" + KEY_VARIABLE + ">"));
        return untilStopped();
    }

    private int serveOnDesktop() throws InterruptedException {
        try {
            Doorbell doorbell = new Doorbell(options.data);
            if (doorbell.reachesRunningServer()) {
                System.out.println("Magic Board is running already, and is opening the teacher's page.");
                return 0;
            }
            Application application = serve();
            Greeting greeting = Greeting.of(application.server(), options);
            // A desktop keeps what its programs print in a log.
            greeting.print("in the Magic Board window");
            // An impatient second start needs no second page.
            doorbell.answer();
            TeacherWindow window = TeacherWindow.open(greeting.teacherLink(application.teacherKey()));
            chores.repeat(Duration.ZERO, Duration.ofMillis(500), () -> {
                if (doorbell.answer()) {
                    window.present();
                }
            });
            return untilStopped();
        } catch (CommandFailure | StoreException e) {
            TeacherWindow.showFailure(String.valueOf(e.getMessage()));
            throw e;
        }
    }

    private static int untilStopped() throws InterruptedException {
        Thread.currentThread().join();
        return 0;
    }

    private Application serve() {
        if (chosenKey != null && !Tokens.isAcceptable(chosenKey)) {
            throw CommandFailure.badOption(KEY_VARIABLE + " must be 32 to 256 letters, digits, dashes or underscores.");
        }
        Thread.setDefaultUncaughtExceptionHandler(Fatal::handle);
        rehearseMeanwhile();
        SqliteLibrary.load();
        Application application = start();
        Runtime.getRuntime().addShutdownHook(new Thread(application::close, "shutdown"));
        chores.repeat(Duration.ofSeconds(1), Duration.ofSeconds(1), application.server()::beat);
        chores.repeat(Duration.ofSeconds(1), Duration.ofSeconds(1), application::watchOtherNodes);
        chores.repeat(Duration.ofMinutes(1), Duration.ofHours(1), application::deleteIdlePractice);
        return application;
    }

    // A start is mostly the loading of classes, and another core can load the web's while this one opens the data.
    private static void rehearseMeanwhile() {
        // Logging first: it complains if it is used while another thread sets it up.
        LoggerFactory.getILoggerFactory();
        if (Runtime.getRuntime().availableProcessors() > 1) {
            new Thread(WebServer::rehearse, "rehearsal").start();
        }
    }

    private Application start() {
        try {
            return new Application(options, chosenKey, Surroundings.real());
        } catch (RuntimeException e) {
            if (Throwables.getRootCause(e) instanceof SocketException cause) {
                throw new CommandFailure("Cannot listen on port " + options.port + " (" + cause.getMessage()
                        + "). Choose another with --port, or check --bind.");
            }
            throw e;
        }
    }
}
