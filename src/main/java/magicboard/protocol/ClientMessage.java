package magicboard.protocol;

import magicboard.game.Action;
import magicboard.game.Refusal;
import magicboard.game.play.HostCommand;
import org.jspecify.annotations.Nullable;

/** Everything that a client can send on a socket, once read. */
public sealed interface ClientMessage {
    /** The round that an error about this message names. */
    default @Nullable Integer namedRound() {
        return null;
    }

    default @Nullable Integer namedSeq() {
        return null;
    }

    /** The refusal for this message where it cannot be obeyed: a second hello, or anything else before the first. */
    default Refusal outOfPlace() {
        return this instanceof Malformed malformed ? malformed.refusal() : ShapeReason.HELLO_FIRST.refusal();
    }

    record Hello(@Nullable String token) implements ClientMessage {}

    record Ping() implements ClientMessage {}

    record Page(int offset) implements ClientMessage {}

    record Leave() implements ClientMessage {}

    record Act(int round, int seq, Action action) implements ClientMessage {
        @Override
        public Integer namedRound() {
            return round;
        }

        @Override
        public Integer namedSeq() {
            return seq;
        }
    }

    record Next(int round) implements ClientMessage {
        @Override
        public Integer namedRound() {
            return round;
        }
    }

    record Control(HostCommand command, @Nullable Integer namedRound) implements ClientMessage {}

    /** A frame of the wrong shape. It queues like any other, so that its error keeps its place among the answers. */
    record Malformed(
            Refusal refusal,
            @Nullable Integer namedRound,
            @Nullable Integer namedSeq) implements ClientMessage {}
}
