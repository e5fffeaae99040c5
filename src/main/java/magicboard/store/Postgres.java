package magicboard.store;

import static java.util.Objects.requireNonNullElse;

import java.sql.SQLException;
import javax.sql.DataSource;
import org.jdbi.v3.core.Jdbi;
import org.postgresql.ds.PGSimpleDataSource;

/** Connections to PostgreSQL, set up so that neither a lost server nor a frozen client can hold anyone up for long. */
final class Postgres {
    private static final String PREFIX = "jdbc:postgresql:";
    private static final int CONNECT_SECONDS = 3;
    private static final int SOCKET_SECONDS = 10;
    // An acknowledged move must be on disk, whatever the server's default. Stronger settings are left as they are.
    static final String SESSION_SQL = """
            SET lock_timeout = '2s';
            SET idle_in_transaction_session_timeout = '4s';
            SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'""";

    private Postgres() {}

    /** Without the session's time-outs, which a migration, or waiting for another node's, may outlast. */
    static PGSimpleDataSource patientSource(String url) {
        PGSimpleDataSource source = new PGSimpleDataSource();
        try {
            source.setUrl(url);
        } catch (IllegalArgumentException e) {
            // Not the driver's message, which quotes the password.
            throw new StoreException(
                    "The database must be given as " + PREFIX + "//HOST/NAME?user=USER&password=PASSWORD.");
        }
        source.setConnectTimeout(CONNECT_SECONDS);
        return source;
    }

    static DataSource source(String url) {
        PGSimpleDataSource source = patientSource(url);
        // Else the message of a failed insert quotes its values, which may be names.
        source.setLogServerErrorDetail(false);
        source.setSocketTimeout(SOCKET_SECONDS);
        source.setReWriteBatchedInserts(true);
        // Lets another node find this one's sessions, should it freeze while holding a lock.
        source.setApplicationName("magicboard-" + Long.toHexString(Run.freshId()));
        return source;
    }

    static boolean isConstraintViolation(SQLException failure) {
        return requireNonNullElse(failure.getSQLState(), "").startsWith("23");
    }

    /** The URL less its parameters, which may hold a password. */
    static String describe(String url) {
        return url.replaceFirst("\\?.*", "");
    }

    /** In any other encoding, one pupil's name could fail a commit that all rooms share. */
    static void requireUnicode(DataSource source) {
        String encoding = Jdbi.create(source)
                .withHandle(handle -> handle.select("SHOW server_encoding")
                        .mapTo(String.class)
                        .one());
        if (!encoding.equals("UTF8")) {
            throw new IllegalStateException("its encoding is " + encoding + ". Create it with ENCODING 'UTF8'.");
        }
    }
}
