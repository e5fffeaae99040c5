package magicboard.store;

import java.nio.file.Path;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteErrorCode;

/** Connections to a SQLite file, set up so that a commit survives a power cut. */
final class Sqlite {
    // On a Mac, a plain fsync stops at the drive's cache. The driver's own switch for this misspells the pragma.
    static final String SESSION_SQL = "PRAGMA fullfsync = ON";
    private static final int BUSY_WAIT_MS = 2_000;

    private Sqlite() {}

    static DataSource source(Path file) {
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
        config.setBusyTimeout(BUSY_WAIT_MS);
        config.setGetGeneratedKeys(false);
        // A deleted room's names must not linger in free pages.
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        SQLiteDataSource source = new SQLiteDataSource(config);
        source.setUrl("jdbc:sqlite:" + file.toAbsolutePath().toUri());
        return source;
    }

    /** Empties the write-ahead log, which still holds the pages as they were before a delete. */
    static void scrub(Handle handle) {
        handle.select("PRAGMA wal_checkpoint(TRUNCATE)").mapToMap().one();
    }

    // The driver sets no SQL state.
    static boolean isConstraintViolation(SQLException failure) {
        return failure.getErrorCode() == SQLiteErrorCode.SQLITE_CONSTRAINT.code;
    }
}
