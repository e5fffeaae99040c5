package magicboard.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** One real, throwaway PostgreSQL on loopback for the whole test run, with a new database for each use. */
public final class TestPostgres {
    private static @Nullable TestPostgres shared;

    private final Path home;
    private final int port = Ports.free();
    private int databases;

    private TestPostgres() throws IOException {
        home = Files.createTempDirectory("magicboard-postgres");
        if (isRoot()) {
            Files.setOwner(
                    home, home.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
        }
        run("initdb", "--no-sync", "--auth=trust", "--username=magicboard", "--encoding=UTF8", "--locale=C");
        start();
        Runtime.getRuntime().addShutdownHook(new Thread(this::destroy));
    }

    public static synchronized TestPostgres shared() {
        try {
            if (shared == null) {
                shared = new TestPostgres();
            }
            return shared;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The URL of a new, empty database. */
    public String newDatabase() {
        return newDatabase("");
    }

    public synchronized String newDatabase(String options) {
        String name = "test" + ++databases;
        execute(url("postgres"), "CREATE DATABASE " + name + " " + options);
        return url(name);
    }

    public static void execute(String url, String sql) {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private String url(String database) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + database + "?user=magicboard";
    }

    public void start() {
        run("pg_ctl", "start", "--wait", "--log=" + home.resolve("log"), "-o", "-h 127.0.0.1 -p " + port + " -k ''");
    }

    /** As in a crash: no checkpoint, and recovery at the next start. */
    public void crash() {
        run("pg_ctl", "stop", "--wait", "--mode=immediate");
    }

    private void destroy() {
        crash();
        try {
            PathUtils.deleteDirectory(home);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    // PostgreSQL refuses to run as root.
    private static boolean isRoot() {
        return System.getProperty("user.name").equals("root");
    }

    private void run(String program, String... args) {
        String folder = System.getenv("PG_BIN");
        List<String> command = new ArrayList<>(isRoot() ? List.of("runuser", "-u", "nobody", "--") : List.of());
        command.add(folder == null ? program : Path.of(folder, program).toString());
        command.addAll(List.of(args));
        command.add("--pgdata=" + home.resolve("data"));
        try {
            Process process = new ProcessBuilder(command)
                    .directory(home.toFile())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.onExit().join().exitValue())
                    .as(
                            "%s said: %s%nSet PG_BIN to the folder of PostgreSQL's programs, as scripts/test does.",
                            program, output)
                    .isZero();
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "Set PG_BIN to the folder of PostgreSQL's programs, as scripts/test does.", e);
        }
    }
}
