package magicboard.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import magicboard.testing.JarServer;

/** The jar as someone would run it, with any arguments, from a scratch folder that is also their home. */
record Launch(Process process, Path out, Path err) implements AutoCloseable {
    private static final Path JAR = Path.of("target/magicboard.jar").toAbsolutePath();
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    static Launch in(Path home, String... args) throws IOException {
        return in(home, Map.of(), args);
    }

    static Launch in(Path home, Map<String, String> variables, String... args) throws IOException {
        return start(home, variables, List.of("-jar", JAR.toString()), args);
    }

    /** A class of the tests in place of the jar's own entry point. */
    static Launch ofClass(Class<?> main, Path home) throws IOException {
        String classPath = JAR + File.pathSeparator + JAR.resolveSibling("test-classes");
        return start(home, Map.of(), List.of("-cp", classPath, main.getName()));
    }

    private static Launch start(Path home, Map<String, String> variables, List<String> program, String... args)
            throws IOException {
        List<String> command = new ArrayList<>(List.of(
                JarServer.jdkTool("java"),
                "-XX:TieredStopAtLevel=1",
                "-Djava.awt.headless=true",
                "-Duser.home=" + home,
                "-Djava.io.tmpdir=" + Files.createDirectories(home.resolve("tmp"))));
        command.addAll(program);
        command.addAll(List.of(args));
        Path out = Files.createTempFile(home, "out", ".txt");
        Path err = Files.createTempFile(home, "err", ".txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(home.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("MAGICBOARD_") || name.contains("JAVA_"));
        builder.environment().putAll(Map.of("MAGICBOARD_BIND", "127.0.0.1", "MAGICBOARD_PORT", "0"));
        builder.environment().putAll(variables);
        return new Launch(builder.start(), out, err);
    }

    /** All that a server says once it listens. */
    String greeting() throws IOException {
        await().atMost(PATIENCE)
                .until(() -> !process.isAlive() || Files.readString(out).contains("Data folder"));
        assertThat(err).isEmptyFile();
        return Files.readString(out);
    }

    /** The first word after this label of the greeting. */
    String greeted(String label) throws IOException {
        Matcher line = Pattern.compile(label + " +(\\S+)").matcher(greeting());
        assertThat(line.find()).as("%s in %s", label, greeting()).isTrue();
        return line.group(1);
    }

    /** The output of a command that must succeed. */
    String success() throws IOException {
        int status = exitStatus();
        assertThat(err).isEmptyFile();
        assertThat(status).isZero();
        return Files.readString(out);
    }

    /** The one line, and nothing else, that a failing command must print. */
    String complaint() throws IOException {
        assertThat(exitStatus()).isPositive();
        assertThat(out).isEmptyFile();
        assertThat(Files.readString(err)).hasLineCount(1).doesNotContain("Exception");
        return Files.readString(err).strip();
    }

    int exitStatus() {
        try {
            return process.onExit()
                    .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                    .join()
                    .exitValue();
        } finally {
            close();
        }
    }

    /** SIGKILL. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
