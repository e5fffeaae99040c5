package magicboard.rooms;

import java.util.ArrayList;
import java.util.List;
import magicboard.game.Attempt;
import magicboard.game.Phase;
import magicboard.game.Reason;
import magicboard.game.Seat;
import magicboard.game.view.Role;
import magicboard.protocol.CloseCode;
import org.jspecify.annotations.Nullable;

/** One socket's place in a room, and what it is owed once the next commit is done. Only the loop touches it. */
final class Connection {
    final String code;
    final Credential credential;
    final Peer peer;

    @Nullable
    LiveRoom room;

    Role role = Role.SPECTATOR;

    @Nullable
    Seat seat;

    int offset;

    // Owed frames are rendered as late as possible, so that one covers many changes.
    @Nullable
    Attempt ackOwed;

    boolean stateOwed;
    boolean standingsOwed;
    boolean touched;

    @Nullable
    Phase toldPhase;

    int toldRound;
    String toldStandings = "";

    private final List<String> outbox = new ArrayList<>(2);
    private @Nullable CloseCode closeCode;

    Connection(String code, Credential credential, Peer peer) {
        this.code = code;
        this.credential = credential;
        this.peer = peer;
    }

    void queue(String frame) {
        outbox.add(frame);
    }

    /** From now on its messages are ignored. The socket closes once what is queued has been sent. */
    void end(CloseCode code) {
        if (closeCode == null) {
            closeCode = code;
        }
    }

    boolean ended() {
        return closeCode != null;
    }

    /** Only after a commit. */
    void deliver() {
        for (int i = 0; i < outbox.size(); i++) {
            peer.send(outbox.get(i), i + 1 < outbox.size());
        }
        outbox.clear();
        if (closeCode != null) {
            peer.close(closeCode, "");
        }
    }

    /** Closes at once. Whatever is queued may rest on events that were never stored, and is thrown away. */
    void abort(Reason reason) {
        outbox.clear();
        closeCode = CloseCode.TRY_LATER;
        peer.turnAway(reason);
    }
}
