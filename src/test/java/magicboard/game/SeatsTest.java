package magicboard.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.util.List;
import java.util.stream.IntStream;
import magicboard.game.play.Joining;
import magicboard.game.play.Seating;
import magicboard.game.view.Role;
import magicboard.testing.TestGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SeatsTest {
    private final TestGame room = Plans.threeRounds();

    private List<String> names() {
        return room.game().seats().all().stream()
                .map(seat -> seat.name().text())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "Sam, 'sam '",
        "Sam, Ｓａｍ",
        "O'Neil, O’Neil",
        "Zoë, Zoe\u0308",
        "Sam, S\u200Bam",
        "Sam, Sa\u200Dm",
        "Mary Ann, mary\u00A0 ann",
        "Weiß, WEISS"
    })
    void namesThatOnlyLookDifferentAreOneName(String first, String second) {
        room.join(first);

        assertThat(room.refusal(() -> room.join(second))).isEqualTo(GameReason.NAME_TAKEN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "\u200B\u200D", "\u3164", "\u2800", "\uFE0F", "\u0301", "\u202E\t"})
    void aNameWithNothingToSeeIsRefused(String name) {
        assertThat(room.refusal(() -> room.join(name))).isEqualTo(GameReason.NAME_EMPTY);
    }

    @Test
    void aNameHasAtMostSixtyCharactersHoweverTheyAreEncoded() {
        room.join("😀".repeat(60));

        assertThat(room.refusal(() -> room.join("a".repeat(61)))).isEqualTo(GameReason.NAME_TOO_LONG);
    }

    @Test
    void aLatecomerPlaysTheCurrentRoundOnTheRoomsClockOnceAdmitted() {
        room.join("Ada");
        room.startRound();
        room.endRound();
        room.startRound();
        room.endRound();
        room.startRound();
        room.pass(20);
        Seat late = room.join("Ben");
        assertThat(room.refusal(() -> room.play(late, "A"))).isEqualTo(GameReason.NOT_ADMITTED);
        assertThat(room.ranking()).containsExactly("1 Ada 0");

        room.host("admit", late);
        assertThat(room.state(late).path("remainingMs").asInt()).isEqualTo(100_000);
        assertThat(room.play(late, "AC").round().number()).isEqualTo(3);
        assertThat(room.ranking()).containsExactly("1 Ben 1000", "2 Ada 0");
    }

    @Test
    void anOpenRoomNeedsNoAdmittingUntilItIsLocked() {
        TestGame open = Plans.threeRounds("'lateJoin':'open'");
        open.startRound();
        assertThat(open.play(open.join("Ada"), "A").moves()).isEqualTo(1);

        open.host("lock", "'on':true");
        assertThat(open.refusal(() -> open.join("Ben"))).isEqualTo(GameReason.ROOM_LOCKED);
    }

    @Test
    void absentWaitingAndRemovedPlayersHoldUpNoRound() {
        room.enrol("Ada", "Ben", "Absent");
        Seat ada = room.join("Ada");
        Seat ben = room.join("Ben");
        room.startRound();
        room.join("Waiting");
        room.play(ada, "AC");
        room.host("remove", ben);

        assertThat(room.game().phase()).isEqualTo(Phase.REVIEW);
    }

    @Test
    void aRemovedPlayerLosesTheirMarksAndMayAskToJoinAgain() {
        Seat ada = room.join("Ada");
        room.startRound();
        room.play(ada, "AC");
        room.host("remove", ada);
        assertThat(room.standings(Role.SPECTATOR).path("feed")).isEmpty();

        Seat again = room.join("Ada");
        assertThat(again.id()).isNotEqualTo(ada.id());
        assertThat(again.status()).isEqualTo(Seat.Status.WAITING);
    }

    @Test
    void leavingKeepsMarksAndHoldsUpNoRoundButFreesAnUnusedName() {
        Seat ada = room.join("Ada");
        Seating.leave(room.turn(), room.join("Typo"));
        room.startRound();
        room.play(ada, "AC");
        room.startRound();
        Seating.leave(room.turn(), ada);

        assertThat(room.game().phase()).isEqualTo(Phase.REVIEW);
        assertThat(room.ranking()).containsExactly("1 Ada 1000");
    }

    @Test
    void namesakesOnARosterAllKeepASeat() {
        room.enrol("Sam", "sam", "Sam (2)", "Sam");

        assertThat(names()).containsExactly("Sam", "sam (3)", "Sam (2)", "Sam (4)");
    }

    @Test
    void aNewRosterDropsOnlyThoseWhoNeverCame() {
        room.enrol("Ada", "Ben", "Cy");
        Seat ada = room.join("ADA");
        Seat ben = room.join("Ben");
        room.enrol("Ada", "Di");

        assertThat(names()).containsExactly("Ada", "Ben", "Di");
        assertThat(List.of(ada, ben)).allMatch(seat -> seat.status() == Seat.Status.PLAYING);
    }

    @Test
    void aRenamedPlayerKeepsTheSeatAndCannotTakeAnothersName() {
        Seat ada = room.join("Rude");
        room.join("Ben");
        room.startRound();
        room.play(ada, "AC");
        assertThat(room.refusal(() -> room.host("rename", ada, "'name':'BEN'"))).isEqualTo(GameReason.NAME_TAKEN);
        room.host("rename", ada, "'name':'Ada'");

        assertThat(room.ranking()).containsExactly("1 Ada 1000", "2 Ben 0");
    }

    @Test
    void aFullRoomRefusesOneMore() {
        room.enrol(IntStream.range(0, Settings.MAX_PLAYERS)
                .mapToObj(i -> "Pupil " + i)
                .toArray(String[]::new));

        assertThat(room.refusal(() -> room.join("Ada"))).isEqualTo(GameReason.ROOM_FULL);
    }

    @Test
    void pupilsListedAfterTeamsWereDrawnEvenThemOut() {
        TestGame lesson = new TestGame("{}");
        lesson.enrol("Ada", "Ben", "Cy");
        lesson.host("drawTeams", "'teams':2");

        lesson.enrol("Ada", "Ben", "Cy", "Di", "Eve", "Fay");

        assertThat(lesson.game().seats().teamSizes().values()).containsExactly(3, 3);
    }

    @Test
    void aFinishedGameTakesNoNewRowButLetsItsPlayersBack() {
        room.enrol("Ada", "Ben");
        Seat ada = room.join("Ada");
        Seat absent = room.game().seats().get("p2");
        room.startRound();
        Seat waiting = room.join("Cy");
        room.solve(ada);
        room.host("finish");

        assertThat(room.refusal(() -> Joining.byPass(room.turn(), absent, room.freshToken())))
                .isEqualTo(GameReason.GAME_OVER);
        assertThat(room.refusal(() -> room.host("admit", waiting))).isEqualTo(GameReason.GAME_OVER);
        Joining.byPass(room.turn(), ada, room.freshToken());
        assertThat(room.ranking()).containsExactly("1 Ada 1000");
    }

    @Test
    void leavingAndComingBackDrawsNoOtherPersonalDeal() {
        TestGame personal = new TestGame("{'boards':'personal'}");
        personal.enrol("Ada");
        Seat ada = personal.join("Ada");
        personal.join("Ben");
        personal.startRound();
        Attempt dealt = personal.attempt(ada);

        Seating.leave(personal.turn(), ada);
        Joining.byPass(personal.turn(), ada, personal.freshToken());

        assertThat(personal.attempt(ada)).isSameAs(dealt);
    }

    @Test
    void aListsSpellingOfATeamHoldsForThoseWhoAreNotOnIt() {
        room.host("setTeam", room.join("Ada"), "'team':'red'");

        room.enrol("Ben,Red");

        assertThat(room.game().seats().teamSizes()).containsExactly(entry(new Name("Red"), 2));
    }

    @Test
    void theTeamsOfAFinishedGameAreNotDrawnAgain() {
        room.join("Ada");
        room.host("finish");

        assertThat(room.refusal(() -> room.host("drawTeams", "'teams':2"))).isEqualTo(GameReason.GAME_OVER);
    }
}
