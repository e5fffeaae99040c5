package magicboard.game;

import com.fasterxml.jackson.annotation.JsonTypeName;
import magicboard.puzzle.Deal;
import org.jspecify.annotations.Nullable;

/** Events that concern one round for everyone. */
public sealed interface RoundEvent extends Event {
    /** With a deal if all play the same one. */
    @JsonTypeName("dealt")
    record Dealt(long at, int round, int par, @Nullable Deal deal) implements RoundEvent {
        @Override
        public void applyTo(Game game) {
            game.rounds.add(new Round(round, par, deal, game.clock().playTime(at)));
            if (deal != null) {
                game.deck().use(deal);
            }
        }
    }

    @JsonTypeName("ended")
    record Ended(long at, int round) implements RoundEvent {
        @Override
        public void applyTo(Game game) {
            game.round(round).end(game.clock().playTime(at));
        }
    }

    @JsonTypeName("voided")
    record Voided(long at, int round) implements RoundEvent {
        @Override
        public void applyTo(Game game) {
            game.round(round).voided = true;
        }
    }

    @JsonTypeName("lengthened")
    record Lengthened(long at, int round, int seconds) implements RoundEvent {
        @Override
        public void applyTo(Game game) {
            game.round(round).addedSeconds += seconds;
        }
    }

    /** One more round after the last. */
    @JsonTypeName("planned")
    record Planned(long at, int par) implements RoundEvent {
        @Override
        public void applyTo(Game game) {
            game.plans.add(RoundPlan.ofPar(par));
        }
    }
}
