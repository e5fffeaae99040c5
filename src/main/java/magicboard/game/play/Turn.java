package magicboard.game.play;

import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import magicboard.game.Event;
import magicboard.game.Game;
import magicboard.game.Seats;
import magicboard.game.Settings;

/** Everything that a rule may use: the state, who is connected, the time, randomness, and where its events go. */
public record Turn(Game game, Presence presence, long now, RandomGenerator random, Consumer<Event> journal) {
    /** Applies the event at once, so that the rest of the rule sees its effect. */
    void record(Event event) {
        game.apply(event);
        journal.accept(event);
    }

    Settings settings() {
        return game.settings();
    }

    Seats seats() {
        return game.seats();
    }

    long playTime() {
        return game.clock().playTime(now);
    }
}
