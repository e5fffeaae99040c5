package magicboard.faults;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** How long the fault tests run, and what they draw their choices from. {@code scripts/faults} sets both. */
public final class Scale {
    public static final boolean LONG = Boolean.getBoolean("faults.long");
    public static final long SEED = Long.getLong("faults.seed", 1);
    private static final Path FIGURES = Path.of("target", "faults.txt");

    private Scale() {}

    public static int of(int inShortRun, int inLongRun) {
        return LONG ? inLongRun : inShortRun;
    }

    /** Notes a measured figure, for a person to read. */
    public static void report(String figure) throws IOException {
        Files.writeString(FIGURES, figure + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
}
