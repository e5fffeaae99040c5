package magicboard.rooms;

import magicboard.game.Game;
import magicboard.game.Seats;
import magicboard.game.Settings;
import org.jspecify.annotations.Nullable;

/**
 * What a new room starts from.
 *
 * @param series absent for the first room of a new one
 */
public record Opening(
        Settings settings, String hostHash, @Nullable String series, Past past) {
    /**
     * What it takes over from earlier games.
     *
     * @param lastRoomId what its id must exceed, since ids give the order of a series whatever the clocks say
     */
    public record Past(int seats, int seatsMade, long lastRoomId) {
        public static final Past NONE = new Past(0, 0, 0);
    }

    public static Opening first(Settings settings, String hostHash) {
        return new Opening(settings, hostHash, null, Past.NONE);
    }

    /** The next game of a series, under the same host. */
    public static Opening after(Game previous, long lastRoomId, Settings settings) {
        Seats seats = previous.seats();
        return new Opening(
                settings,
                previous.opened().hostHash(),
                previous.opened().series(),
                new Past(seats.all().size(), seats.made(), lastRoomId));
    }
}
