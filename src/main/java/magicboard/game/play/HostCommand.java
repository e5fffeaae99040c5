package magicboard.game.play;

import magicboard.game.Name;
import magicboard.game.RoomEvent;
import org.jspecify.annotations.Nullable;

/** Everything that a host can tell a live room to do. */
public sealed interface HostCommand {
    void carryOut(Turn turn);

    record Start(int round) implements HostCommand {
        @Override
        public void carryOut(Turn turn) {
            Rounds.start(turn, round);
        }
    }

    record EndRound(int round) implements HostCommand {
        @Override
        public void carryOut(Turn turn) {
            Rounds.end(turn, round);
        }
    }

    record Pause() implements HostCommand {
        @Override
        public void carryOut(Turn turn) {
            Rounds.pause(turn);
        }
    }

    record Resume() implements HostCommand {
        @Override
        public void carryOut(Turn turn) {
            Rounds.resume(turn);
        }
    }

    record Finish() implements HostCommand {
        @Override
        public void carryOut(Turn turn) {
            Rounds.finish(turn);
        }
    }

    record AddTime(int round, int seconds) implements HostCommand {
        @Override
        public void carryOut(Turn turn) {
            Rounds.addTime(turn, round, seconds);
        }
    }

    record VoidRound(int round) implements HostCommand {
        @Override
        public void carryOut(Turn turn) {
            Rounds.voidRound(turn, round);
        }
    }

    record AddRound(int round, int par) implements HostCommand {
        @Override
        public void carryOut(Turn turn) {
            Rounds.addRound(turn, round, par);
        }
    }

    record Lock(boolean on) implements HostCommand {
        @Override
        public void carryOut(Turn turn) {
            if (turn.game().locked() != on) {
                turn.record(new RoomEvent.Locked(turn.now(), on));
            }
        }
    }

    record ShowNicknames(boolean on) implements HostCommand {
        @Override
        public void carryOut(Turn turn) {
            if (turn.game().showsNicknames() != on) {
                turn.record(new RoomEvent.Nicknamed(turn.now(), on));
            }
        }
    }

    record Admit(String player) implements HostCommand {
        @Override
        public void carryOut(Turn turn) {
            Seating.admit(turn, turn.seats().get(player));
        }
    }

    record Remove(String player) implements HostCommand {
        @Override
        public void carryOut(Turn turn) {
            Seating.remove(turn, player);
        }
    }

    record Release(String player) implements HostCommand {
        @Override
        public void carryOut(Turn turn) {
            Seating.release(turn, turn.seats().get(player));
        }
    }

    record Rename(String player, Name name) implements HostCommand {
        @Override
        public void carryOut(Turn turn) {
            Seating.rename(turn, turn.seats().get(player), name);
        }
    }

    record ExtraTime(String player, int seconds) implements HostCommand {
        @Override
        public void carryOut(Turn turn) {
            Seating.giveExtraTime(turn, turn.seats().get(player), seconds);
        }
    }

    record DrawTeams(int teams) implements HostCommand {
        @Override
        public void carryOut(Turn turn) {
            Teams.draw(turn, teams);
        }
    }

    record SetTeam(String player, @Nullable Name team) implements HostCommand {
        @Override
        public void carryOut(Turn turn) {
            Teams.choose(turn, turn.seats().get(player), team);
        }
    }

    record Freeze() implements HostCommand {
        @Override
        public void carryOut(Turn turn) {
            Suspense.freeze(turn);
        }
    }

    record Reveal(int place) implements HostCommand {
        @Override
        public void carryOut(Turn turn) {
            Suspense.reveal(turn, place);
        }
    }

    record SkipTo(int top) implements HostCommand {
        @Override
        public void carryOut(Turn turn) {
            Suspense.skipTo(turn, top);
        }
    }
}
