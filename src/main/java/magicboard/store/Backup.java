package magicboard.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/** A data folder's database as one file, and back. Neither way ever replaces anything. */
public final class Backup {
    private Backup() {}

    /** Holds all that was committed when it began. A server that is using the folder goes on unhindered. */
    public static void take(Path folder, Path file) {
        DataFolder.requireDatabaseIn(folder);
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new StoreException(file + " exists already. Give the name of a new file.");
        }
        snapshot(DataFolder.databaseIn(folder), file);
    }

    public static void restore(Path file, Path folder) {
        if (!Files.isRegularFile(file)) {
            throw new StoreException("There is no file " + file + ".");
        }
        try (DataFolder locked = DataFolder.lock(folder)) {
            Path database = locked.database();
            // SQLite would replay another database's log into the restored one.
            if (Files.exists(database) || Files.exists(Path.of(database + "-wal"))) {
                throw new StoreException(
                        folder + " holds data already. Move that folder aside, or choose another with --data.");
            }
            snapshot(file, database);
        }
    }

    // The copy gets its name only once it is whole. A temporary file is readable by its owner alone.
    private static void snapshot(Path from, Path to) {
        Path folder = to.toAbsolutePath().resolveSibling(".").normalize();
        if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new StoreException("Cannot write to " + folder + ". Choose a folder that exists and is yours.");
        }
        try {
            Path partial = Files.createTempFile(folder, "magicboard-", ".partial");
            try {
                vacuum(from, partial);
                try (FileChannel written = FileChannel.open(partial, StandardOpenOption.WRITE)) {
                    written.force(true);
                }
                Files.move(partial, to);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException | JdbiException e) {
            throw new StoreException("Cannot copy " + from + " to " + to + ": " + Database.firstLineOf(e), e);
        }
    }

    private static void vacuum(Path from, Path into) {
        SQLiteConfig readOnly = new SQLiteConfig();
        readOnly.setReadOnly(true);
        try (Handle handle = Jdbi.open("jdbc:sqlite:" + from.toAbsolutePath().toUri(), readOnly.toProperties())) {
            if (!hasJournal(handle)) {
                throw new StoreException(from + " is not a Magic Board database.");
            }
            handle.execute("VACUUM INTO ?", into.toString());
        }
    }

    private static boolean hasJournal(Handle handle) {
        try {
            return handle.select("SELECT name FROM sqlite_schema WHERE name = 'journal'")
                    .mapTo(String.class)
                    .findOne()
                    .isPresent();
        } catch (JdbiException e) {
            if (e.getCause() instanceof SQLException cause
                    && cause.getErrorCode() == SQLiteErrorCode.SQLITE_NOTADB.code) {
                return false;
            }
            throw e;
        }
    }
}
