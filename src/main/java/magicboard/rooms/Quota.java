package magicboard.rooms;

import java.util.function.Function;
import java.util.function.Supplier;
import magicboard.game.Action;
import magicboard.game.Attempt;
import magicboard.game.Event;
import magicboard.game.Game;
import magicboard.game.Seat;
import magicboard.game.play.HostCommand;
import magicboard.game.play.Turn;
import magicboard.protocol.ClientMessage;

/** What one room may take of the memory and the loop that all rooms share. */
final class Quota {
    // Even a full server lets a player make this many actions in a round.
    private static final int ASSURED_ACTIONS = 100;

    final Footprint footprint;
    private final Game game;
    private final Space space;
    private final Effort effort;
    private final Audience audience;
    private final Mail mail;
    private long events;

    Quota(Game game, Space space, RoomLimits limits, Audience audience, Mail mail) {
        this.game = game;
        this.space = space;
        this.audience = audience;
        this.mail = mail;
        footprint = new Footprint(game, space);
        effort = new Effort(limits.broadcastsPerSecond());
    }

    void hear(Event event) {
        events++;
        footprint.hear(event);
    }

    /** With no new seats, it is for a change of devices, which leaves a little behind too. */
    void requireSeats(int more) {
        if (more > 0) {
            space.requireForNew(
                    footprint.bytes(), Footprint.ofNewSeats(more, game.plans().size()));
        } else {
            space.requireForMore(footprint.bytes());
        }
    }

    void requireAction(Seat seat, ClientMessage.Act act) {
        if (act.seq() > ASSURED_ACTIONS && act.action() != Action.GIVE_UP) {
            Attempt attempt = seat.latest();
            // Any other seq stores nothing, and the rules answer it.
            if (attempt != null && act.seq() == attempt.seq() + 1) {
                space.requireForMore(footprint.bytes());
            }
        }
    }

    void obey(HostCommand command, Turn turn) {
        if (command instanceof HostCommand.AddRound added
                && added.round() > game.plans().size()) {
            space.requireForNew(footprint.bytes(), Footprint.ofNewRound(game));
        }
        // A host can always stop play. It takes a start to make that cost anything again.
        if (!(command instanceof HostCommand.EndRound || command instanceof HostCommand.Finish)) {
            effort.require(size(), turn.now());
        }
        charge(() -> {
            command.carryOut(turn);
            return true;
        });
    }

    <T> T obey(Function<Turn, T> command, Turn turn) {
        effort.require(size(), turn.now());
        return charge(() -> command.apply(turn));
    }

    private <T> T charge(Supplier<T> command) {
        long before = events + mail.statesOwed();
        try {
            return command.get();
        } finally {
            effort.spend(events + mail.statesOwed() - before, size());
        }
    }

    private int size() {
        return game.seats().all().size() + audience.onlookerCount();
    }
}
