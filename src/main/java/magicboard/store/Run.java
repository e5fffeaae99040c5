package magicboard.store;

import java.security.SecureRandom;
import org.jdbi.v3.core.Handle;

/** A stretch of time in which one server writes the journal. Every commit begins by recording that it goes on. */
public interface Run {
    long NONE = 0;

    /** The present run, or {@link #NONE}. */
    long id();

    /** Records a heartbeat in the caller's transaction, and returns the run's id. It throws if the run is over. */
    long beat(Handle transaction, long now);

    /** Throws unless this server may still change its rooms, and keeps that so until the transaction ends. */
    void fence(Handle transaction);

    /** A commit has failed, or its outcome is not known. */
    void falter();

    static long freshId() {
        return new SecureRandom().nextLong(1, Long.MAX_VALUE);
    }
}
