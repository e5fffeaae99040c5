package magicboard.rooms;

/**
 * What the rooms of one server may use.
 *
 * @param maxBytes of heap, for all loaded rooms together
 * @param broadcastsPerSecond how often a host may keep giving commands that reach the whole room
 */
public record RoomLimits(int maxActionsPerRound, long maxBytes, int broadcastsPerSecond) {}
