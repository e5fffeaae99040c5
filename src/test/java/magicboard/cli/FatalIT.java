package magicboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Scanner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FatalIT {
    /** The server, with one more thread, which dies when its input ends. */
    static final class Doomed {
        private Doomed() {}

        public static void main(String[] args) {
            new Thread(
                            () -> {
                                if (!new Scanner(System.in, UTF_8).hasNext()) {
                                    throw new OutOfMemoryError("As if.");
                                }
                            },
                            "doomed")
                    .start();
            Main.main(args);
        }
    }

    @Test
    void aServerThatLosesAThreadEndsAndSaysWhy(@TempDir Path home) throws IOException {
        try (Launch server = Launch.ofClass(Doomed.class, home)) {
            server.greeting();

            server.process().getOutputStream().close();

            assertThat(server.exitStatus()).isOne();
            assertThat(Files.readString(server.out()) + Files.readString(server.err()))
                    .contains("Stopping, because thread doomed failed", "OutOfMemoryError: As if.");
        }
    }
}
