package magicboard.cli;

import java.nio.file.Path;
import magicboard.store.Backup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "restore",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        description = "Fill a new or empty data folder from a backup.",
        defaultValueProvider = EnvironmentDefaults.class)
final class RestoreCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "A file that backup made.")
    Path file = Path.of("");

    @Mixin
    DataOption data = new DataOption();

    @Override
    public void run() {
        SqliteLibrary.load();
        Backup.restore(file, data.folder());
        System.out.println(
                "Restored " + file.toAbsolutePath() + " to " + data.folder().toAbsolutePath());
    }
}
