package magicboard.cli;

import com.google.common.base.Strings;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** Finds the data folder as {@code serve} does. */
final class DataOption {
    static final Path DEFAULT = Path.of(System.getProperty("user.home"), ".magicboard");

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Data folder (default: MAGICBOARD_DATA, or ~/.magicboard).")
    Path folder = DEFAULT;

    /** Refused where the server's data is in PostgreSQL, since what the folder holds would be stale. */
    Path folder() {
        if (!Strings.isNullOrEmpty(System.getenv("MAGICBOARD_DATABASE"))) {
            throw new CommandFailure("MAGICBOARD_DATABASE is set. For PostgreSQL, use pg_dump and pg_restore.");
        }
        return folder;
    }
}
