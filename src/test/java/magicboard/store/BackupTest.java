package magicboard.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BackupTest {
    @TempDir
    Path data;

    @TempDir
    Path elsewhere;

    @BeforeEach
    void makeDatabase() {
        try (Database database = Database.sqlite(DataFolder.databaseIn(data))) {
            database.secret("key", "kept");
        }
    }

    @Test
    void aBackupHoldsWhatWasCommittedAndDoesNotWaitForAWriter() {
        Path file = elsewhere.resolve("backup.db");
        try (Database database = Database.sqlite(DataFolder.databaseIn(data))) {
            database.jdbi().useTransaction(writer -> {
                writer.execute("UPDATE secrets SET secret = 'uncommitted'");
                Backup.take(data, file);
            });
        }
        assertThat(elsewhere.toFile().list()).containsExactly("backup.db");

        Backup.restore(file, elsewhere.resolve("new"));

        try (Database restored = Database.sqlite(DataFolder.databaseIn(elsewhere.resolve("new")))) {
            assertThat(restored.secret("key", "fresh")).isEqualTo("kept");
        }
    }

    @Test
    void aBackupNeverReplacesAFile() throws IOException {
        Path file = Files.writeString(elsewhere.resolve("marks.txt"), "marks");

        assertThatThrownBy(() -> Backup.take(data, file)).hasMessageContaining("exists already");
        assertThat(file).hasContent("marks");
    }

    @Test
    void aWrongFolderIsNamedAndNothingIsMade() {
        assertThatThrownBy(() -> Backup.take(elsewhere, elsewhere.resolve("backup.db")))
                .hasMessageContaining("no readable Magic Board database in " + elsewhere);
        assertThatThrownBy(() -> Backup.take(data, elsewhere.resolve("missing/backup.db")))
                .hasMessageContaining("Cannot write to " + elsewhere.resolve("missing"));
        assertThat(elsewhere).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"magicboard.db", "magicboard.db-wal"})
    void aRestoreNeverMixesWithOtherData(String name) throws IOException {
        Path other = Files.writeString(elsewhere.resolve(name), "other");

        assertThatThrownBy(() -> Backup.restore(DataFolder.databaseIn(data), elsewhere))
                .hasMessageContaining("holds data already");
        assertThat(other).hasContent("other");
    }

    @Test
    void anotherKindOfFileIsSaidToBeNoBackup() throws IOException {
        Path sheet = Files.writeString(elsewhere.resolve("results.csv"), "Rank,Name\n1,Ada\n");

        assertThatThrownBy(() -> Backup.restore(sheet, elsewhere.resolve("new")))
                .hasMessage(sheet + " is not a Magic Board database.");
    }

    @Test
    void aFileThatIsNoWholeBackupRestoresNothing() throws IOException {
        byte[] whole = Files.readAllBytes(DataFolder.databaseIn(data));
        Path folder = elsewhere.resolve("new");
        for (byte[] bytes : List.of(new byte[0], new byte[4096], Arrays.copyOf(whole, whole.length / 2))) {
            Path file = Files.write(elsewhere.resolve("backup.db"), bytes);

            assertThatThrownBy(() -> Backup.restore(file, folder))
                    .isInstanceOf(StoreException.class)
                    .hasMessageContaining(file.toString());
            assertThat(folder.toFile().list()).containsExactly("lock");
        }
    }
}
