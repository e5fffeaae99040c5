package magicboard.rooms;

/**
 * The loop's figures at one moment. Counts run from the server's start.
 *
 * @param bytes what the loaded rooms are estimated to hold
 */
public record Vitals(
        int rooms,
        long bytes,
        long maxBytes,
        boolean saving,
        long events,
        long commits,
        long commitNanos,
        long failedCommits) {}
