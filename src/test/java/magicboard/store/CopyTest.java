package magicboard.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import magicboard.testing.TestPostgres;
import magicboard.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CopyTest {
    @RegisterExtension
    final TestServer server = new TestServer();

    private final String target = TestPostgres.shared().newDatabase();

    private Map<String, Long> copy() {
        try (Database source = Database.sqlite(DataFolder.databaseIn(server.data()));
                Database postgres = Database.postgres(target)) {
            return Copy.between(source, postgres);
        }
    }

    @Test
    void everyTableIsCopied() {
        try (Database source = Database.sqlite(DataFolder.databaseIn(server.data()))) {
            List<String> tables = source.jdbi()
                    .withHandle(handle -> handle.select(
                                    "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'flyway%'")
                            .mapTo(String.class)
                            .list());

            assertThat(Copy.TABLES).containsExactlyInAnyOrderElementsOf(tables);
        }
    }

    @Test
    void aCopyThatReadsBackDifferentlyLeavesTheTargetEmpty() {
        server.open("{}").seat("Ada");
        server.stop();
        Database.postgres(target).close();
        TestPostgres.execute(target, """
                CREATE FUNCTION garble() RETURNS trigger AS $$ BEGIN NEW.events := replace(NEW.events, 'Ada', 'Eda'); RETURN NEW; END $$ LANGUAGE plpgsql;
                CREATE TRIGGER garble BEFORE INSERT ON journal FOR EACH ROW EXECUTE FUNCTION garble()""");

        assertThatThrownBy(this::copy).hasMessageContaining("journal did not read back the same");

        TestPostgres.execute(target, "DROP TRIGGER garble ON journal");
        assertThat(copy()).containsEntry("rooms", 1L);
    }

    @Test
    void aTargetThatIsNotEmptyIsRefused() {
        server.stop();
        copy();

        assertThatThrownBy(this::copy).isInstanceOf(StoreException.class).hasMessageContaining("not empty");
    }
}
