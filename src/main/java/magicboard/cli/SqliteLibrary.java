package magicboard.cli;

import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.sqlite.SQLiteJDBCLoader;

/**
 * Loads SQLite's native library and removes the unpacked file at once. Left alone, the driver removes it at exit, so
 * every killed server would leave a copy behind for good.
 */
final class SqliteLibrary {
    private static final String FOLDER_PROPERTY = "org.sqlite.tmpdir";

    private SqliteLibrary() {}

    static void load() {
        // Windows cannot delete a library that is loaded.
        if (!FileSystems.getDefault().supportedFileAttributeViews().contains("posix")) {
            return;
        }
        String temp = System.getProperty(FOLDER_PROPERTY, System.getProperty("java.io.tmpdir"));
        try {
            Path own = Files.createTempDirectory(Path.of(temp), "magicboard-");
            try {
                System.setProperty(FOLDER_PROPERTY, own.toString());
                SQLiteJDBCLoader.initialize();
            } finally {
                System.setProperty(FOLDER_PROPERTY, temp);
                FileUtils.deleteQuietly(own.toFile());
            }
        } catch (Exception e) {
            throw new CommandFailure("Cannot load SQLite from " + temp
                    + ", which must be writable and not mounted noexec. Choose another folder with java -D"
                    + FOLDER_PROPERTY + "=DIR.");
        }
    }
}
