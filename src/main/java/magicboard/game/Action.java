package magicboard.game;

import com.fasterxml.jackson.annotation.JsonProperty;
import magicboard.puzzle.Move;
import org.jspecify.annotations.Nullable;

/** Something that a player does in a round. Each one takes the next {@code seq}. */
public enum Action {
    @JsonProperty("A")
    A(Move.A),
    @JsonProperty("B")
    B(Move.B),
    @JsonProperty("C")
    C(Move.C),
    @JsonProperty("undo")
    UNDO(null),
    @JsonProperty("reset")
    RESET(null),
    @JsonProperty("hint")
    HINT(null),
    @JsonProperty("giveUp")
    GIVE_UP(null);

    private final @Nullable Move move;

    Action(@Nullable Move move) {
        this.move = move;
    }

    public @Nullable Move move() {
        return move;
    }

    public boolean takesBack() {
        return this == UNDO || this == RESET;
    }
}
