package magicboard.cli;

import java.nio.file.Path;
import magicboard.store.Backup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "backup",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        description = "Copy the data folder's database into one new file. Safe while serving.",
        defaultValueProvider = EnvironmentDefaults.class)
final class BackupCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "The file to make.")
    Path file = Path.of("");

    @Mixin
    DataOption data = new DataOption();

    @Override
    public void run() {
        SqliteLibrary.load();
        Backup.take(data.folder(), file);
        System.out.println("Backed up " + data.folder().toAbsolutePath() + " to " + file.toAbsolutePath());
    }
}
