package magicboard.store;

import com.google.common.base.Throwables;
import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.jdbi.v3.core.Jdbi;
import org.sqlite.SQLiteConfig;

/** An open database whose schema is up to date. */
public final class Database implements AutoCloseable {
    private static final int CONNECTIONS = 6;
    private static final int WAIT_MS = 2_000;

    private final HikariDataSource pool;
    private final Jdbi jdbi;

    private Database(HikariDataSource pool) {
        this.pool = pool;
        this.jdbi = Jdbi.create(pool);
    }

    public static Database sqlite(Path file) {
        SQLiteConfig sqlite = new SQLiteConfig();
        sqlite.setJournalMode(SQLiteConfig.JournalMode.WAL);
        sqlite.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        sqlite.enableFullSync(true);
        sqlite.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
        sqlite.setBusyTimeout(WAIT_MS);
        sqlite.setGetGeneratedKeys(false);
        // A deleted room's names must not linger in free pages.
        sqlite.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");

        HikariConfig config = new HikariConfig();
        config.setJdbcUrl("jdbc:sqlite:" + file.toAbsolutePath().toUri());
        config.setDataSourceProperties(sqlite.toProperties());
        config.setMaximumPoolSize(CONNECTIONS);
        config.setConnectionTimeout(WAIT_MS);
        return open(config, file.toString());
    }

    private static Database open(HikariConfig config, String where) {
        HikariDataSource pool = null;
        try {
            pool = new HikariDataSource(config);
            // By default Flyway would let migrations from a later release pass.
            Flyway.configure()
                    .dataSource(pool)
                    .ignoreMigrationPatterns(new String[0])
                    .load()
                    .migrate();
            return new Database(pool);
        } catch (RuntimeException e) {
            if (pool != null) {
                pool.close();
            }
            throw new StoreException(
                    e instanceof FlywayValidateException
                            ? where
                                    + " was written by a newer release of Magic Board, and has been left as it is. Upgrade to open it."
                            : "Cannot open " + where + ": "
                                    + Throwables.getRootCause(e).getMessage(),
                    e);
        }
    }

    Jdbi jdbi() {
        return jdbi;
    }

    /** Makes deleted rows unreadable in the write-ahead log too. */
    void forgetDeletedRows() {
        jdbi.useHandle(handle ->
                handle.select("PRAGMA wal_checkpoint(TRUNCATE)").mapToMap().one());
    }

    /** The secret of this name. The first caller's candidate is the one that is kept. */
    public String secret(String name, String candidate) {
        return jdbi.withHandle(handle -> {
            handle.execute("INSERT INTO secrets (name, secret) VALUES (?, ?) ON CONFLICT DO NOTHING", name, candidate);
            return handle.select("SELECT secret FROM secrets WHERE name = ?", name)
                    .mapTo(String.class)
                    .one();
        });
    }

    @Override
    public void close() {
        pool.close();
    }
}
