package magicboard.rooms;

import magicboard.game.Game;
import magicboard.game.Seat;
import org.jspecify.annotations.Nullable;

/** What a caller has shown. The token itself goes no further than the server's door. */
public record Credential(@Nullable String tokenHash, boolean teacher) {
    public boolean isHost(String hostHash) {
        return teacher || hostHash.equals(tokenHash);
    }

    /** Whether it is the host's, or holds a seat. */
    public boolean belongsIn(Game game) {
        return isHost(game.opened().hostHash()) || seatIn(game) != null;
    }

    public @Nullable Seat seatIn(Game game) {
        return tokenHash == null ? null : game.seats().heldBy(tokenHash);
    }
}
