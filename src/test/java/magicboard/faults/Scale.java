package magicboard.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;

/** How long the fault tests run, and what they draw their choices from. {@code scripts/faults} sets both. */
final class Scale {
    static final boolean LONG = Boolean.getBoolean("faults.long");
    static final long SEED = Long.getLong("faults.seed", 1);
    private static final Path FIGURES = Path.of("target", "faults.txt");

    private Scale() {}

    static int of(int inShortRun, int inLongRun) {
        return LONG ? inLongRun : inShortRun;
    }

    /** The long run holds the server to a promised time. The short one shares its machine, and cannot tell. */
    static void assertWithin(Duration promised, Duration taken) {
        if (LONG) {
            assertThat(taken).isLessThanOrEqualTo(promised);
        }
    }

    /** Notes a measured figure, for a person to read. */
    static void report(String figure) throws IOException {
        Files.writeString(FIGURES, figure + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
}
