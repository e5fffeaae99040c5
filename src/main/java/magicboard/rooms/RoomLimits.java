package magicboard.rooms;

/**
 * What the rooms of one server may use.
 */
public record RoomLimits(int maxActionsPerRound) {}
