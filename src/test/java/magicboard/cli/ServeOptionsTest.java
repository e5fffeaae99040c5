package magicboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ServeOptionsTest {
    private static int maxSockets(String... args) {
        return ServeOptions.parse(args).server().maxSockets();
    }

    @Test
    void aNodeKeepsHalfOfItsSocketsForRelayingUnlessTheOperatorChooses() {
        String database = "--database=jdbc:postgresql:board";

        assertThat(maxSockets(database)).isPositive().isEqualTo(maxSockets() / 2);
        assertThat(maxSockets(database, "--max-sockets=700")).isEqualTo(700);
    }
}
