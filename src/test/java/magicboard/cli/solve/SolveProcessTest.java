package magicboard.cli.solve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import magicboard.cli.Main;
import magicboard.testing.JarServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SolveProcessTest {
    private static final String PAIR = "12345678 82754631\n";

    private static Process solve(String file) throws IOException {
        String java = JarServer.jdkTool("java");
        String classPath = System.getProperty("java.class.path");
        return new ProcessBuilder(java, "-Xmx16m", "-cp", classPath, Main.class.getName(), "solve", file).start();
    }

    @Test
    void eachAnswerAppearsWhileTheInputIsStillOpen() throws Exception {
        Process process = solve("-");
        try (Writer in = process.outputWriter(UTF_8)) {
            for (int i = 0; i < 3; i++) {
                in.append(PAIR).flush();
                assertThat(process.inputReader(UTF_8).readLine()).isEqualTo("AC");
            }
        }
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void anInputLargerThanTheHeapIsSolved(@TempDir Path folder) throws Exception {
        Path file = Files.write(folder.resolve("pairs.txt"), Collections.nCopies(2_000_000, PAIR));
        Process process = solve(file.toString());
        try (BufferedReader out = process.inputReader(UTF_8)) {
            assertThat(out.lines().filter("AC"::equals).count()).isEqualTo(2_000_000);
        }
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void aClosedPipeEndsItQuietly() throws Exception {
        Process process = solve("-");
        process.getInputStream().close();
        try (Writer in = process.outputWriter(UTF_8)) {
            in.append(PAIR).flush();
            assertThat(process.waitFor()).isEqualTo(141);
        }
        assertThat(process.getErrorStream()).isEmpty();
    }
}
