package magicboard.cli;

import java.util.Map;
import magicboard.store.Copy;
import magicboard.store.DataFolder;
import magicboard.store.Database;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "copy",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        description = "Copy a stopped server's data folder into an empty PostgreSQL database, and verify the copy.",
        defaultValueProvider = EnvironmentDefaults.class)
final class CopyCommand implements Runnable {
    @Mixin
    DataOption data = new DataOption();

    @Option(names = "--database", paramLabel = "JDBC_URL", required = true, description = "The empty database.")
    String database = "";

    @Override
    public void run() {
        DataFolder.requireDatabaseIn(data.folder);
        SqliteLibrary.load();
        try (DataFolder folder = DataFolder.lock(data.folder);
                Database source = Database.sqlite(folder.database());
                Database target = Database.postgres(database)) {
            Map<String, Long> rows = Copy.between(source, target);
            long rooms = rows.getOrDefault("rooms", 0L);
            System.out.println("Copied and verified " + rooms + (rooms == 1 ? " room" : " rooms")
                    + ". The data folder keeps its own copy.");
        }
    }
}
