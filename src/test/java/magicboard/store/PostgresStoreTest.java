package magicboard.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import magicboard.testing.Ports;
import magicboard.testing.TestPostgres;
import org.junit.jupiter.api.Test;

class PostgresStoreTest extends StoreContract {
    private final String url = TestPostgres.shared().newDatabase();

    @Override
    Database open() {
        return Database.postgres(url);
    }

    @Test
    void commitsAreSynchronousEvenWhereTheServersDefaultIsNot() {
        TestPostgres.execute(
                url,
                "DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET synchronous_commit = off', current_database()); END $$");

        String setting = database()
                .journalJdbi()
                .withHandle(handle -> handle.select("SHOW synchronous_commit")
                        .mapTo(String.class)
                        .one());

        assertThat(setting).isEqualTo("on");
    }

    @Test
    void aDatabaseThatCannotHoldEveryNameIsRefused() {
        String latin = TestPostgres.shared().newDatabase("ENCODING 'LATIN1' TEMPLATE template0");

        assertThatThrownBy(() -> Database.postgres(latin))
                .isInstanceOf(StoreException.class)
                .hasMessageContaining("UTF8");
    }

    @Test
    void noMessageQuotesThePassword() {
        String unreachable = "jdbc:postgresql://127.0.0.1:" + Ports.free() + "/x?user=u&password=hunter2";

        assertThatThrownBy(() -> Database.postgres(unreachable))
                .hasMessageContaining("Cannot open")
                .hasMessageNotContaining("hunter2");
        assertThatThrownBy(() -> Database.postgres("postgres://u:hunter2@127.0.0.1/x"))
                .hasMessageContaining("jdbc:postgresql:")
                .hasMessageNotContaining("hunter2");
    }
}
