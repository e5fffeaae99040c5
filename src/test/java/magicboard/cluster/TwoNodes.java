package magicboard.cluster;

import magicboard.testing.DatabaseClock;
import magicboard.testing.Site;
import magicboard.testing.TestRoom;
import magicboard.testing.TestServer;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Two nodes in this process, on one real PostgreSQL. Rooms are opened on the owner and reached through the other. */
abstract class TwoNodes {
    final String database = DatabaseClock.ofNewDatabase().url();

    @RegisterExtension
    final TestServer owner = TestServer.node(database);

    @RegisterExtension
    final TestServer other = TestServer.node(database);

    TestRoom openOnOwner(String settings) {
        return through(other, owner.open(settings));
    }

    static TestRoom through(Site site, TestRoom room) {
        return new TestRoom(site, room.code(), room.hostToken());
    }
}
