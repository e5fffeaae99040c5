package magicboard.cli;

import java.time.InstantSource;
import java.util.function.Consumer;
import magicboard.cluster.Leases;
import magicboard.cluster.Relay;
import magicboard.server.Tokens;
import magicboard.store.DataFolder;
import magicboard.store.Database;
import magicboard.store.Journal;
import magicboard.store.Ownership;
import magicboard.store.SqlJournal;
import org.jspecify.annotations.Nullable;

/** Where a server keeps its rooms: in SQLite by itself, or in PostgreSQL as one node among others. */
record Storage(
        Database database,
        Journal journal,
        Ownership ownership,
        @Nullable Relay relay) {
    /** Whatever has to be closed afterwards is added to {@code opened}. */
    static Storage open(ServeOptions options, InstantSource clock, Consumer<AutoCloseable> opened) {
        if (options.database == null) {
            DataFolder folder = DataFolder.lock(options.data);
            opened.accept(folder);
            Database database = Database.sqlite(folder.database());
            opened.accept(database);
            return new Storage(database, new SqlJournal(database), Ownership.SOLE, null);
        }
        String nodeUrl = options.nodeUrl();
        Database database = Database.postgres(options.database);
        opened.accept(database);
        Leases leases = new Leases(database, nodeUrl, clock.millis());
        Relay relay = new Relay(leases, database.secret("node secret", Tokens.fresh()));
        opened.accept(relay);
        return new Storage(database, new SqlJournal(database, leases), leases, relay);
    }
}
