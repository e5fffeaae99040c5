package magicboard.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteStoreTest extends StoreContract {
    @TempDir
    Path folder;

    @Override
    Database open() {
        return Database.sqlite(folder.resolve("class 7B, 100% #1.db"));
    }

    @Test
    void aNewFileHasSmallPages() {
        int size = database()
                .jdbi()
                .withHandle(handle ->
                        handle.select("PRAGMA page_size").mapTo(Integer.class).one());

        assertThat(size).isEqualTo(1024);
    }

    // No test that kills the process can tell FULL from NORMAL.
    @Test
    void theJournalsConnectionSyncsEveryCommit() {
        List<String> pragmas = database()
                .journalJdbi()
                .withHandle(handle -> Stream.of("journal_mode", "synchronous", "fullfsync")
                        .map(pragma -> handle.select("PRAGMA " + pragma)
                                .mapTo(String.class)
                                .one())
                        .toList());

        assertThat(pragmas).containsExactly("wal", "2", "1");
    }
}
