package magicboard.store;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.StatementExceptions;

/** An open database, SQLite or PostgreSQL, whose schema is up to date. */
public final class Database implements AutoCloseable {
    private static final int READERS = 6;
    private static final int READER_WAIT_MS = 5_000;
    private static final int WRITER_WAIT_MS = 2_000;

    private final HikariDataSource readers;
    // The journal's own connection, so that no crowd of readers can keep a commit waiting.
    private final HikariDataSource writer;
    private final Jdbi jdbi;
    private final Jdbi journalJdbi;
    private final Consumer<Handle> scrub;

    private Database(DataSource source, String sessionSql, Consumer<Handle> scrub) {
        this.scrub = scrub;
        readers = pool(source, sessionSql, READERS, READER_WAIT_MS);
        writer = pool(source, sessionSql, 1, WRITER_WAIT_MS);
        jdbi = jdbi(readers);
        journalJdbi = jdbi(writer);
    }

    public static Database sqlite(Path file) {
        DataSource source = Sqlite.source(file);
        return explaining(file.toString(), () -> {
            Sqlite.turnOnLog(source);
            migrate(source);
            return new Database(source, Sqlite.SESSION_SQL, Sqlite::scrub);
        });
    }

    public static Database postgres(String url) {
        DataSource patient = Postgres.patientSource(url);
        return explaining(Postgres.describe(url), () -> {
            Postgres.requireUnicode(patient);
            migrate(patient);
            return new Database(Postgres.source(url), Postgres.SESSION_SQL, handle -> {});
        });
    }

    private static void migrate(DataSource source) {
        // By default Flyway would let migrations from a later release pass.
        Flyway.configure()
                .dataSource(source)
                .ignoreMigrationPatterns(new String[0])
                .load()
                .migrate();
    }

    private static Database explaining(String where, Supplier<Database> opening) {
        try {
            return opening.get();
        } catch (FlywayValidateException e) {
            throw new StoreException(
                    where
                            + " was written by a newer release of Magic Board, and has been left as it is. Upgrade to open it.",
                    e);
        } catch (RuntimeException e) {
            throw new StoreException("Cannot open " + where + ": " + firstLineOf(e), e);
        }
    }

    /** The driver's own words for a failure, without the lines that may quote a statement's values. */
    public static String firstLineOf(Exception failure) {
        Throwable cause = Throwables.getRootCause(failure);
        return requireNonNullElse(cause.getMessage(), "").lines().findFirst().orElse(cause.toString());
    }

    private static HikariDataSource pool(DataSource source, String sessionSql, int size, int waitMs) {
        HikariConfig config = new HikariConfig();
        config.setDataSource(source);
        config.setConnectionInitSql(sessionSql);
        config.setMaximumPoolSize(size);
        config.setConnectionTimeout(waitMs);
        config.setValidationTimeout(waitMs / 2);
        return new HikariDataSource(config);
    }

    // A failure's message would otherwise quote the statement's values: names, and secrets.
    private static Jdbi jdbi(DataSource pool) {
        return Jdbi.create(pool)
                .configure(
                        StatementExceptions.class,
                        failures -> failures.setMessageRendering(StatementExceptions.MessageRendering.NONE));
    }

    public Jdbi jdbi() {
        return jdbi;
    }

    Jdbi journalJdbi() {
        return journalJdbi;
    }

    void forgetDeletedRows() {
        jdbi.useHandle(scrub::accept);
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
        readers.close();
        writer.close();
    }
}
