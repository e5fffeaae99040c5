package magicboard.game;

import com.fasterxml.jackson.annotation.JsonTypeName;

/** Events that concern the room as a whole. */
public sealed interface RoomEvent extends Event {
    /** The first event of every room. */
    @JsonTypeName("opened")
    record Opened(long at, String code, String series, String hostHash, Settings settings, int seatsMade)
            implements RoomEvent {
        @Override
        public void applyTo(Game game) {
            throw new IllegalStateException("A room opens only once.");
        }
    }

    @JsonTypeName("locked")
    record Locked(long at, boolean on) implements RoomEvent {
        @Override
        public void applyTo(Game game) {
            game.locked = on;
        }
    }

    @JsonTypeName("nicknamed")
    record Nicknamed(long at, boolean on) implements RoomEvent {
        @Override
        public void applyTo(Game game) {
            game.nicknames = on;
        }
    }

    @JsonTypeName("paused")
    record Paused(long at) implements RoomEvent {
        @Override
        public void applyTo(Game game) {
            game.clock().pause(at);
        }
    }

    @JsonTypeName("resumed")
    record Resumed(long at) implements RoomEvent {
        @Override
        public void applyTo(Game game) {
            game.clock().resume(at);
        }
    }

    /** The server was down or asleep from {@code since} until now, with a clock running. */
    @JsonTypeName("interrupted")
    record Interrupted(long at, long since) implements RoomEvent {
        @Override
        public void applyTo(Game game) {
            game.clock().skip(since, at);
        }
    }

    @JsonTypeName("frozen")
    record Frozen(long at, int fromRound, int revealedFrom) implements RoomEvent {
        @Override
        public void applyTo(Game game) {
            game.freeze = new Game.Freeze(fromRound, revealedFrom);
        }
    }

    @JsonTypeName("thawed")
    record Thawed(long at) implements RoomEvent {
        @Override
        public void applyTo(Game game) {
            game.freeze = null;
        }
    }

    @JsonTypeName("finished")
    record Finished(long at) implements RoomEvent {
        @Override
        public void applyTo(Game game) {
            game.finishedAt = at;
        }
    }

    @JsonTypeName("continued")
    record Continued(long at, String code) implements RoomEvent {
        @Override
        public void applyTo(Game game) {
            game.nextCode = code;
        }
    }
}
