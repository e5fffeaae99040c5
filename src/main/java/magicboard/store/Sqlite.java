package magicboard.store;

import com.google.common.util.concurrent.Uninterruptibles;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteErrorCode;

/** Connections to a SQLite file, set up so that a commit survives a power cut. */
final class Sqlite {
    // On a Mac, a plain fsync stops at the drive's cache. The driver's own switch for this misspells the pragma.
    static final String SESSION_SQL = "PRAGMA fullfsync = ON";
    // A commit rewrites one page of the index for each room in it, so small pages mean far less to write and sync.
    private static final int PAGE_BYTES = 1024;
    // 8 MiB of log between checkpoints.
    private static final int CHECKPOINT_PAGES = 8192;
    private static final int BUSY_WAIT_MS = 2_000;

    private static final int SCRUB_TRIES = 50;
    private static final Duration SCRUB_PAUSE = Duration.ofMillis(20);

    private Sqlite() {}

    static DataSource source(Path file) {
        SQLiteConfig config = new SQLiteConfig();
        config.setPageSize(PAGE_BYTES);
        config.setPragma(SQLiteConfig.Pragma.WAL_AUTOCHECKPOINT, Integer.toString(CHECKPOINT_PAGES));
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

    /** It stays on. The driver's own switch would come before the page size, which can then no longer be set. */
    static void turnOnLog(DataSource source) {
        try (Connection connection = source.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("PRAGMA journal_mode = WAL");
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Empties the write-ahead log, which still holds the pages as they were before a delete. */
    static void scrub(Handle handle) {
        // While a checkpoint waits for readers it keeps writers out, so it must give up at once and try again.
        pragma(handle, "busy_timeout = 0");
        try {
            for (int tries = 1; pragma(handle, "wal_checkpoint(TRUNCATE)") != 0 && tries < SCRUB_TRIES; tries++) {
                Uninterruptibles.sleepUninterruptibly(SCRUB_PAUSE);
            }
        } finally {
            pragma(handle, "busy_timeout = " + BUSY_WAIT_MS);
        }
    }

    private static int pragma(Handle handle, String pragma) {
        return handle.select("PRAGMA " + pragma).mapTo(Integer.class).one();
    }

    // The driver sets no SQL state.
    static boolean isConstraintViolation(SQLException failure) {
        return failure.getErrorCode() == SQLiteErrorCode.SQLITE_CONSTRAINT.code;
    }
}
