package magicboard.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import magicboard.game.Refusal;
import magicboard.game.RoundPlan;
import magicboard.game.Settings;
import magicboard.testing.TestGame;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsReaderTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'roundSecond':60}                                   | UNKNOWN_FIELD | roundSecond
            {'kind':'daily'}                                     | UNKNOWN_FIELD | kind
            {'roundSeconds':'60'}                                | NOT_IN_RANGE  | roundSeconds
            {'roundSeconds':60.5}                                | NOT_IN_RANGE  | roundSeconds
            {'roundSeconds':4}                                   | NOT_IN_RANGE  | roundSeconds
            {'roundSeconds':4294967356}                          | NOT_IN_RANGE  | roundSeconds
            {'hints':null}                                       | NOT_IN_RANGE  | hints
            {'hints':true}                                       | NOT_IN_RANGE  | hints
            {'nicknames':'true'}                                 | NOT_A_FLAG    | nicknames
            {'personalLinks':1}                                  | NOT_A_FLAG    | personalLinks
            {'title':7}                                          | NOT_TEXT      | title
            {'title':' '}                                        | BAD_TITLE     | title
            {'language':'zh-CN'}                                 | NOT_A_CHOICE  | language
            {'pace':0}                                           | NOT_TEXT      | pace
            {'undo':'Free'}                                      | NOT_A_CHOICE  | undo
            {'rounds':5}                                         | NOT_A_LIST    | rounds
            {'rounds':[]}                                        | NOT_A_LIST    | rounds
            {'rounds':[3]}                                       | NOT_A_LIST    | rounds
            {'rounds':[{},{'par':23}]}                           | NOT_IN_RANGE  | rounds[1].par
            {'rounds':[{'parr':2}]}                              | UNKNOWN_FIELD | rounds[0].parr
            {'rounds':[{'start':'12345678'}]}                    | FIELD_MISSING | rounds[0].goal
            {'rounds':[{'start':12345678,'goal':'87654321'}]}    | NOT_TEXT      | rounds[0].start
            {'rounds':[{'start':'12345678','goal':'11345678'}]}  | NOT_A_BOARD   | rounds[0].goal
            {'rounds':[{'start':'12345678','goal':'12345678'}]}  | SAME_BOARDS   | goal
            {'pace':'self','closesAt':'2030-01-31T16:00'}        | NOT_A_TIME    | closesAt
            {'pace':'self','boards':'same'}                      | CLOSING_NEEDED | closesAt
            {'closesAt':'2030-01-31T16:00:00Z'}                  | CLOSING_NEEDS_SELF_PACE | closesAt
            {'hints':1,'hints':2}                                | NOT_JSON      | twice
            {} {}                                                | NOT_JSON      | JSON
            []                                                   | NOT_JSON      | object
            """)
    void aBadSettingIsRefusedByName(String settings, ShapeReason reason, String named) {
        assertThatThrownBy(() -> TestGame.settings(settings))
                .hasMessageContaining(named)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.reason()).isEqualTo(reason));
    }

    @ParameterizedTest
    @CsvSource({"host, 120, SAME, ASK, false", "auto, 120, SAME, OPEN, false", "self, , PERSONAL, OPEN, true"})
    void theDefaultsFollowThePace(
            String pace, @Nullable Integer seconds, Settings.Boards boards, Settings.LateJoin lateJoin, boolean links) {
        Settings settings = TestGame.settings("{'pace':'" + pace + "'}");

        assertThat(settings.rounds()).extracting(RoundPlan::par).containsExactly(2, 2, 3, 3, 4);
        assertThat(settings)
                .extracting("roundSeconds", "boards", "lateJoin", "personalLinks", "undo", "hints", "tiebreak")
                .containsExactly(seconds, boards, lateJoin, links, Settings.Undo.COUNTED, 2, Settings.Tiebreak.NONE);
    }
}
