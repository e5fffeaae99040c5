package magicboard.game.view;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import magicboard.game.Attempt;
import magicboard.game.Game;
import magicboard.game.Name;
import magicboard.game.Seat;
import magicboard.game.scoring.Score;
import org.jspecify.annotations.Nullable;

/** What a player is told about their own seat. The total is their true one; the rank is the public one. */
public record You(
        String id,
        Name name,
        @Nullable Name team,
        boolean waiting,
        int total,
        @Nullable Integer rank,
        @JsonUnwrapped @Nullable Progress progress,
        @Nullable String line,
        @Nullable Review review) {
    static You of(Game game, Seat seat, @Nullable Integer rank) {
        Attempt attempt = game.currentAttempt(seat);
        return new You(
                seat.id(),
                game.showsNicknames() ? seat.nickname() : seat.name(),
                seat.team(),
                seat.status() == Seat.Status.WAITING,
                Score.of(seat, game.settings(), any -> true).points(),
                rank,
                attempt == null ? null : Progress.of(attempt),
                attempt == null ? null : attempt.line(),
                attempt == null ? null : Review.ifOpen(game, attempt));
    }
}
