package magicboard.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import magicboard.game.view.Role;
import magicboard.protocol.Wire;
import magicboard.testing.Site;
import magicboard.testing.TestGame;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ReviewTest {
    private final TestGame room = Plans.threeRounds();

    private static JsonNode json(String text) {
        return Wire.JSON.readTree(Site.json(text));
    }

    @Test
    void everyStepIsGradedAndTheFirstSlipIsMarked() {
        Seat ada = room.join("Ada");
        room.startRound();
        room.play(ada, "uAAuhC");

        assertThat(room.state(ada).at("/you/review")).isEqualTo(json("""
                {'firstSlip': 1, 'steps': [
                  {'action': 'A', 'board': '87654321', 'remaining': 1, 'wasted': 0},
                  {'action': 'A', 'board': '12345678', 'remaining': 2, 'wasted': 2, 'better': 'C'},
                  {'action': 'undo', 'board': '87654321', 'remaining': 1},
                  {'action': 'hint', 'board': '87654321', 'remaining': 1},
                  {'action': 'C', 'board': '82754631', 'remaining': 0, 'wasted': 0}]}"""));
    }

    @Test
    void theWastedMovesOfASolveAddUpToItsMovesOverPar() {
        TestGame hard = new TestGame("{'rounds':[{'par':12}]}");
        Seat ada = hard.join("Ada");
        hard.startRound();
        hard.play(ada, "BCABBCAC");
        int moves = hard.solve(ada).moves();

        assertThat(hard.state(ada).findValues("wasted").stream()
                        .mapToInt(JsonNode::asInt)
                        .sum())
                .isPositive()
                .isEqualTo(moves - 12);
    }

    @Test
    void theDebriefCountsTheClassAndNamesNobodyWhoSlipped() {
        List<Seat> seats =
                Stream.of("Ada", "Ben", "Cy", "Di", "Ed").map(room::join).toList();
        room.startRound();
        room.play(seats.get(1), "AAAC");
        room.play(seats.get(2), "AAAC");
        room.play(seats.get(0), "AC");
        room.play(seats.get(3), "Bg");
        room.endRound();

        assertThat(Wire.JSON.readTree(room.state(Role.SPECTATOR).path("debrief").toString()))
                .isEqualTo(json("""
                {'played': 5, 'solved': 3, 'atPar': ['Ada'], 'atParCount': 1,
                 'spread': [{'moves': 2, 'players': 1}, {'moves': 4, 'players': 2}],
                 'commonSlip': {'players': 2, 'board': '87654321', 'goal': '82754631', 'played': 'A', 'better': 'C'},
                 'best': [{'name': 'Ada', 'start': '12345678', 'goal': '82754631', 'line': 'AC', 'moves': 2},
                          {'name': 'Ben', 'start': '12345678', 'goal': '82754631', 'line': 'AAAC', 'moves': 4}]}"""));
    }
}
