package magicboard.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** The packaged jar as a process of its own, on loopback. It keeps its port and data from one start to the next. */
public final class JarServer extends Site implements AutoCloseable {
    private static final Path JAR = Path.of(System.getProperty("magicboard.jar", "target/magicboard.jar"));
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Path scratch;
    private final int port = Ports.free();
    private final List<String> jvmOptions = new ArrayList<>();
    private final List<String> options;
    private final List<String> log = Collections.synchronizedList(new ArrayList<>());
    private @Nullable Process process;

    /** With more options of {@code serve}. It is not started yet. */
    public JarServer(String... options) throws IOException {
        this.options = List.of(options);
        scratch = Files.createTempDirectory("magicboard-jar");
    }

    public JarServer jvm(String... more) {
        jvmOptions.addAll(List.of(more));
        return this;
    }

    /** Returns once it listens. */
    public JarServer start() throws IOException {
        List<String> command = new ArrayList<>(List.of(jdkTool("java"), "-Djava.io.tmpdir=" + scratch));
        command.addAll(jvmOptions);
        command.addAll(List.of("-jar", JAR.toString(), "serve", "--bind", "127.0.0.1", "--port", "" + port));
        command.addAll(List.of("--data", data().toString()));
        command.addAll(options);
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("MAGICBOARD_"));
        builder.environment().put("MAGICBOARD_TEACHER_KEY", TEACHER_KEY);
        Process started = builder.start();
        process = started;
        CompletableFuture<Boolean> listening = new CompletableFuture<>();
        new Thread(() -> follow(started, listening), "log-" + port).start();
        assertThat(listening
                        .completeOnTimeout(false, PATIENCE.toSeconds(), TimeUnit.SECONDS)
                        .join())
                .as(() -> "the server started; its log:\n" + log())
                .isTrue();
        return this;
    }

    private void follow(Process started, CompletableFuture<Boolean> listening) {
        try (BufferedReader output = started.inputReader(UTF_8)) {
            for (String line; (line = output.readLine()) != null; ) {
                log.add(line);
                if (line.contains("Magic Board is running")) {
                    listening.complete(true);
                }
            }
        } catch (IOException ended) {
            log.add("(the log broke off)");
        }
        listening.complete(false);
    }

    /** SIGKILL. Returns once it is dead. */
    public void kill() {
        // Process.destroy would close the log before it is read to the end.
        process().toHandle().destroyForcibly();
        awaitExit();
    }

    /** SIGTERM. Returns at once. */
    public void terminate() {
        process().toHandle().destroy();
    }

    /** SIGSTOP. */
    public void freeze() throws IOException {
        run("sh", "-c", "kill -STOP " + pid());
    }

    /** SIGCONT. */
    public void thaw() throws IOException {
        run("sh", "-c", "kill -CONT " + pid());
    }

    /** Returns the exit status. */
    public int awaitExit() {
        return process()
                .onExit()
                .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join()
                .exitValue();
    }

    /** Runs a command that must succeed, and returns its output. */
    public static String run(String... command) throws IOException {
        Process tool = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(tool.getInputStream().readAllBytes(), UTF_8);
        assertThat(tool.onExit().join().exitValue())
                .as("%s: %s", List.of(command), output)
                .isZero();
        return output;
    }

    public static String jdkTool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    private Process process() {
        return requireNonNull(process);
    }

    public boolean isAlive() {
        return process != null && process.isAlive();
    }

    public long pid() {
        return process().pid();
    }

    @Override
    public int port() {
        return port;
    }

    public Path data() {
        return scratch.resolve("data");
    }

    /** All that it has printed, in every run so far. */
    public String log() {
        return String.join("\n", List.copyOf(log));
    }

    @Override
    public void close() throws IOException {
        closeClients();
        if (isAlive()) {
            kill();
        }
        PathUtils.deleteDirectory(scratch);
    }
}
