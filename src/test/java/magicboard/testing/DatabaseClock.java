package magicboard.testing;

import java.time.Duration;

/** The stopped clock of a PostgreSQL database, on which a lease lapses only when the test says so. */
public final class DatabaseClock {
    private final String url;

    private DatabaseClock(String url) {
        this.url = url;
        // The built-in function comes first only where the search path leaves its schema out.
        TestPostgres.execute(url, """
                CREATE SCHEMA stopped;
                CREATE TABLE stopped.clock AS SELECT timestamptz '2001-01-01 00:00Z' AS now;
                CREATE FUNCTION stopped.clock_timestamp() RETURNS timestamptz LANGUAGE sql AS 'SELECT now FROM stopped.clock';
                DO $$ BEGIN
                  EXECUTE format('ALTER DATABASE %I SET search_path = public, stopped, pg_catalog', current_database());
                END $$""");
    }

    public static DatabaseClock ofNewDatabase() {
        return new DatabaseClock(TestPostgres.shared().newDatabase());
    }

    public String url() {
        return url;
    }

    public void pass(Duration time) {
        TestPostgres.execute(url, "UPDATE stopped.clock SET now = now + interval '" + time.toMillis() + " ms'");
    }
}
