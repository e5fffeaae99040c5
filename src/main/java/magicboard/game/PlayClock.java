package magicboard.game;

/** Turns wall time into play time, which stands still while the room is paused or its server is down. */
public final class PlayClock {
    private long uncharged;
    private boolean paused;
    private long pausedAt;
    private long runningSince;

    PlayClock() {}

    public long playTime(long now) {
        return (paused ? pausedAt : now) - uncharged;
    }

    public boolean paused() {
        return paused;
    }

    /** The wall time at which the last pause or outage ended. */
    public long runningSince() {
        return runningSince;
    }

    void pause(long now) {
        paused = true;
        pausedAt = now;
    }

    void resume(long now) {
        paused = false;
        skip(pausedAt, now);
    }

    void skip(long from, long to) {
        uncharged += to - from;
        runningSince = to;
    }
}
