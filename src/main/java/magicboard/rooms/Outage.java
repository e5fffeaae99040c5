package magicboard.rooms;

import magicboard.game.Refusal;
import magicboard.store.Database;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a caller is told when the database cannot be read, wherever that is found out. */
public final class Outage {
    private static final Logger log = LoggerFactory.getLogger(Outage.class);

    private Outage() {}

    public static Refusal report(RuntimeException failure) {
        log.warn("Cannot read the database: {}", Database.firstLineOf(failure));
        return RoomReason.CANNOT_SAVE.refusal();
    }
}
