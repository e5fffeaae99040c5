package magicboard.cli;

import java.nio.file.Path;
import picocli.CommandLine.Option;

/** Finds the data folder as {@code serve} does. */
final class DataOption {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Data folder (default: MAGICBOARD_DATA, or ~/.magicboard).")
    Path folder = new ServeOptions().data;
}
