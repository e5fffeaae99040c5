package magicboard.game;

import com.fasterxml.jackson.annotation.JsonTypeName;
import org.jspecify.annotations.Nullable;

/** Events that concern who sits in one seat. */
public sealed interface SeatEvent extends Event {
    String seat();

    /** A new seat, which nobody holds yet. */
    @JsonTypeName("seatMade")
    record Made(long at, String seat, Name name, Name nickname, int passVersion) implements SeatEvent {
        @Override
        public void applyTo(Game game) {
            Seat made = new Seat(seat, name, nickname);
            made.passVersion = passVersion;
            game.seats().add(made);
        }
    }

    @JsonTypeName("listed")
    record Listed(long at, String seat, boolean onRoster) implements SeatEvent {
        @Override
        public void applyTo(Game game) {
            game.seats().setOnRoster(game.seats().get(seat), onRoster);
        }
    }

    @JsonTypeName("taken")
    record Taken(long at, String seat, String tokenHash, boolean waiting) implements SeatEvent {
        @Override
        public void applyTo(Game game) {
            Seat taken = game.seats().get(seat);
            game.seats().setToken(taken, tokenHash, Seats.Farewell.REPLACED);
            taken.status = waiting ? Seat.Status.WAITING : Seat.Status.PLAYING;
            taken.takenAt = at;
            taken.handedOver = false;
        }
    }

    /** A seat from an earlier game is kept for its player, with no part in this one. Without a token, only its card opens it. */
    @JsonTypeName("expected")
    record Expected(long at, String seat, @Nullable String tokenHash) implements SeatEvent {
        @Override
        public void applyTo(Game game) {
            Seat kept = game.seats().get(seat);
            game.seats().setToken(kept, tokenHash, Seats.Farewell.REMOVED);
            game.eraseAttempts(kept);
            kept.status = Seat.Status.EXPECTED;
            kept.carriedOver = true;
        }
    }

    @JsonTypeName("admitted")
    record Admitted(long at, String seat) implements SeatEvent {
        @Override
        public void applyTo(Game game) {
            game.seats().get(seat).status = Seat.Status.PLAYING;
        }
    }

    /** The device is signed out, and the marks stay. */
    @JsonTypeName("released")
    record Released(long at, String seat) implements SeatEvent {
        @Override
        public void applyTo(Game game) {
            Seat released = game.seats().get(seat);
            game.seats().setToken(released, null, Seats.Farewell.REMOVED);
            released.status = Seat.Status.RELEASED;
        }
    }

    /** The device and the marks go. A roster seat is then free again; any other is gone. */
    @JsonTypeName("removed")
    record Removed(long at, String seat) implements SeatEvent {
        @Override
        public void applyTo(Game game) {
            Seat removed = game.seats().get(seat);
            game.eraseAttempts(removed);
            if (removed.onRoster) {
                game.seats().setToken(removed, null, Seats.Farewell.REMOVED);
                removed.status = Seat.Status.ABSENT;
            } else {
                game.seats().remove(removed);
            }
        }
    }

    @JsonTypeName("passRenewed")
    record PassRenewed(long at, String seat) implements SeatEvent {
        @Override
        public void applyTo(Game game) {
            Seat renewed = game.seats().get(seat);
            renewed.passVersion++;
            renewed.handedOver = renewed.status == Seat.Status.RELEASED;
        }
    }

    @JsonTypeName("renamed")
    record Renamed(long at, String seat, Name name) implements SeatEvent {
        @Override
        public void applyTo(Game game) {
            game.seats().rename(game.seats().get(seat), name);
        }
    }

    @JsonTypeName("teamed")
    record Teamed(long at, String seat, @Nullable Name team) implements SeatEvent {
        @Override
        public void applyTo(Game game) {
            game.seats().setTeam(game.seats().get(seat), team);
        }
    }

    @JsonTypeName("extraTime")
    record ExtraTime(long at, String seat, int seconds) implements SeatEvent {
        @Override
        public void applyTo(Game game) {
            game.seats().get(seat).extraSeconds = seconds;
        }
    }
}
