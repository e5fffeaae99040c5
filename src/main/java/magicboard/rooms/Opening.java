package magicboard.rooms;

import magicboard.game.Game;
import magicboard.game.Settings;
import org.jspecify.annotations.Nullable;

/**
 * What a new room starts from.
 *
 * @param series absent for the first room of a new one
 * @param afterRoomId what its id must exceed, since ids give the order of a series whatever the clocks say
 */
public record Opening(
        Settings settings, String hostHash, @Nullable String series, int seatsMade, long afterRoomId) {
    public static Opening first(Settings settings, String hostHash) {
        return new Opening(settings, hostHash, null, 0, 0);
    }

    /** The next game of a series, under the same host. */
    public static Opening after(Game previous, long lastRoomId, Settings settings) {
        return new Opening(
                settings,
                previous.opened().hostHash(),
                previous.opened().series(),
                previous.seats().made(),
                lastRoomId);
    }
}
