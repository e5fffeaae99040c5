package magicboard.game;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonTypeName;
import magicboard.puzzle.Deal;
import org.jspecify.annotations.Nullable;

/** Events in one player's play. Each takes constant time to apply. */
public sealed interface PlayEvent extends Event {
    String seat();

    private static Attempt attempt(Game game, String seat) {
        return requireNonNull(game.seats().get(seat).latest());
    }

    /** With a deal if it is the player's own. */
    @JsonTypeName("began")
    record Began(long at, String seat, int round, @Nullable Deal deal) implements PlayEvent {
        @Override
        public void applyTo(Game game) {
            Seat player = game.seats().get(seat);
            Round dealt = game.round(round);
            // A latecomer shares the room's clock.
            long beganAt = game.settings().selfPaced() ? game.clock().playTime(at) : dealt.openedAt();
            Attempt attempt =
                    new Attempt(player, dealt, requireNonNullElse(deal, dealt.sharedDeal()), game.settings(), beganAt);
            player.attempts.add(attempt);
            dealt.add(attempt);
            if (deal != null) {
                game.deck().use(deal);
            }
        }
    }

    @JsonTypeName("acted")
    record Acted(long at, String seat, Action action) implements PlayEvent {
        @Override
        public void applyTo(Game game) {
            attempt(game, seat).act(action);
        }
    }

    @JsonTypeName("solved")
    record Solved(long at, String seat, int moves, int points) implements PlayEvent {
        @Override
        public void applyTo(Game game) {
            Attempt attempt = attempt(game, seat);
            attempt.solve(moves, points, game.clock().playTime(at));
            game.noteSolve(attempt);
        }
    }

    /** The player's round is over: by a solve that ends it, by their time running out, or by their leaving. */
    @JsonTypeName("stopped")
    record Stopped(long at, String seat) implements PlayEvent {
        @Override
        public void applyTo(Game game) {
            attempt(game, seat).end();
        }
    }

    /** In a self-paced room, the player has left their last review. */
    @JsonTypeName("completed")
    record Completed(long at, String seat) implements PlayEvent {
        @Override
        public void applyTo(Game game) {
            game.seats().get(seat).finished = true;
        }
    }
}
