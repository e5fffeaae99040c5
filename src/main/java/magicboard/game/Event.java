package magicboard.game;

import com.fasterxml.jackson.annotation.JsonTypeInfo;

/**
 * Something that happened in a room. Events are the stored format: their tags and component names must keep their
 * meaning for ever, and they carry every outcome (deals, points), so that a replay never decides anything again.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "e")
public sealed interface Event permits RoomEvent, RoundEvent, SeatEvent, PlayEvent {
    /** Wall time, in milliseconds since the epoch. */
    long at();

    /** For {@link Game#apply} alone. */
    void applyTo(Game game);
}
