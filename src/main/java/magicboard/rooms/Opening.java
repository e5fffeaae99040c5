package magicboard.rooms;

import magicboard.game.Settings;
import org.jspecify.annotations.Nullable;

/**
 * What a new room starts from.
 *
 * @param series absent for the first room of a new one
 */
public record Opening(
        Settings settings, String hostHash, @Nullable String series, int seatsMade) {}
