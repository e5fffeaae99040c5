package magicboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import magicboard.game.Game;
import magicboard.game.Name;
import magicboard.game.SeatEvent;
import magicboard.testing.TestGame;
import org.junit.jupiter.api.Test;

class PassesTest {
    // Cards are derived and not stored, so printed ones last only as long as this derivation does.
    @Test
    void aSeatsCardIsTheSameInEveryRelease() {
        Game game = new TestGame("{}").game();
        game.apply(new SeatEvent.Made(0, "p1", new Name("Ada"), new Name("Calm Otter 12"), 0));

        Passes.Card card = new Passes("secret").card(game, game.seats().get("p1"));

        assertThat(card.pass()).isEqualTo("p1-68289e133119b003b24a4d31");
        assertThat(card.pin()).isEqualTo("975545");
    }
}
