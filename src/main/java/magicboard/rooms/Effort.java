package magicboard.rooms;

/**
 * Keeps one host from taking the loop away from other rooms. A command costs one unit for each event and state that it
 * causes, which is known only afterwards, so the room runs up a debt that time pays off.
 */
final class Effort {
    // A classroom's host never comes near this, however fast they click.
    private static final int BURST = 10_000;
    private static final int BURST_BROADCASTS = 6;
    private static final int LEAST_PER_SECOND = 100;
    // Any command may have the whole room ranked again.
    private static final int SEATS_RANKED_PER_UNIT = 20;

    private final int broadcastsPerSecond;
    private double debt;
    private long paidUpTo;

    Effort(int broadcastsPerSecond) {
        this.broadcastsPerSecond = broadcastsPerSecond;
    }

    /** {@code size} counts the room's seats and onlookers. */
    void require(int size, long now) {
        double seconds = Math.max(0, now - paidUpTo) / 1000.0;
        debt = Math.max(0, debt - seconds * broadcastsPerSecond * (LEAST_PER_SECOND + size));
        paidUpTo = now;
        RoomReason.TOO_MANY_COMMANDS.refuseIf(debt > (double) broadcastsPerSecond * (BURST + BURST_BROADCASTS * size));
    }

    void spend(long units, int size) {
        debt += 1 + units + (double) size / SEATS_RANKED_PER_UNIT;
    }
}
