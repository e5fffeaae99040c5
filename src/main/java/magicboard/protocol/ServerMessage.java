package magicboard.protocol;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import magicboard.game.Attempt;
import magicboard.game.ErrorCode;
import magicboard.game.Refusal;
import magicboard.game.view.Progress;
import magicboard.game.view.RoomView;
import magicboard.game.view.Standings;
import org.jspecify.annotations.Nullable;

/** Everything that the server sends on a socket. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
public sealed interface ServerMessage {
    default String encode() {
        return Wire.JSON.writeValueAsString(this);
    }

    @JsonTypeName("state")
    record State(@JsonUnwrapped RoomView view) implements ServerMessage {}

    @JsonTypeName("ack")
    record Ack(int round, @JsonUnwrapped Progress progress) implements ServerMessage {
        public static Ack of(Attempt attempt) {
            return new Ack(attempt.round().number(), Progress.of(attempt));
        }
    }

    @JsonTypeName("standings")
    record StandingsPage(@JsonUnwrapped Standings standings) implements ServerMessage {}

    @JsonTypeName("pong")
    record Pong() implements ServerMessage {}

    @JsonTypeName("error")
    record Refused(
            @JsonUnwrapped Problem problem,
            @Nullable Integer round,
            @Nullable Integer seq) implements ServerMessage {
        public static Refused of(Refusal refusal, ClientMessage message) {
            ErrorCode code = refusal.reason().code();
            Problem problem = Problem.of(refusal, code == ErrorCode.BAD_REQUEST ? ErrorCode.BAD_MESSAGE : code);
            return new Refused(problem, message.namedRound(), message.namedSeq());
        }
    }
}
