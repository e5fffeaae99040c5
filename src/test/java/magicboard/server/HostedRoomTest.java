package magicboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import magicboard.testing.TestGame;
import magicboard.testing.TestRoom;
import magicboard.testing.TestServer;
import magicboard.testing.TestSocket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A hosted room over its whole life: through a sleeping laptop, into its results, and out of the database. */
class HostedRoomTest {
    @RegisterExtension
    final TestServer server = new TestServer();

    @Test
    void theLaptopsSleepIsNotChargedToTheRound() {
        server.stopClock();
        TestRoom room = server.open("{}");
        TestSocket ada = room.join("Ada");
        room.host().tell("{'type':'start','round':1}");
        server.pass(Duration.ofSeconds(30));
        server.jump(Duration.ofHours(2));

        assertThat(room.host().state().path("remainingMs").asInt()).isEqualTo(90_000);
        assertThat(ada.solve(1, "").path("points").asInt()).isEqualTo(1000);
    }

    @Test
    void playersAreSentTheTrueStandingsWhenAFreezeEnds() {
        TestRoom room = server.open("{}");
        TestSocket ada = room.join("Ada");
        TestSocket host = room.host();
        host.send("{'type':'freeze'}").tell("{'type':'start','round':1}");
        ada.solve(1, "");
        host.tell("{'type':'finish'}");
        ada.sync();
        host.tell("{'type':'reveal','place':1}");

        assertThat(TestGame.rows(ada.next("standings").path("rows"))).containsExactly("1 Ada 1000");
    }

    @Test
    void aDayAfterTheFinishTheCodeAloneShowsNoNames() {
        TestRoom room = server.open("{}");
        room.post("/roster", "Zebedee\nXanthe");
        TestSocket player = room.join("Zebedee");
        room.host().tell("{'type':'start','round':1}");
        player.solve(1, "");
        room.host().tell("{'type':'finish'}");
        server.jump(Duration.ofHours(23));
        assertThat(seenBy(room.spectator())).contains("Zebedee");

        server.jump(Duration.ofHours(1));
        assertThat(seenBy(room.spectator())
                        + server.api().get(room.path(""), null)
                        + room.tryJoin(Map.of("name", "zebedee")).text())
                .doesNotContain("Zebedee", "Xanthe");
        assertThat(seenBy(room.host())).contains("Zebedee");
    }

    private static String seenBy(TestSocket socket) {
        socket.sync();
        return socket.received().toString();
    }

    @Test
    void theSheetKeepsAccentsChineseAndFormulasAsTextAndListsTheAbsent() {
        TestRoom room = server.open("{'rounds':[{'start':'12345678','goal':'82754631'}]}");
        room.post("/roster", "Name\nZoë\n王小明");
        TestSocket zoe = room.join("Zoë");
        List.of("=1+1", "@cmd", "a;-b", "007", "Lee, \"Al\"").forEach(room::seat);
        room.host().tell("{'type':'start','round':1}");
        zoe.solve(1, "AA");
        room.host().tell("{'type':'endRound','round':1}");

        String sheet = server.api()
                .send("GET", room.path("/results.csv"), room.hostToken(), null)
                .text();
        assertThat(sheet).startsWith("\uFEFFRank,Name,");
        List<List<String>> rows = CsvReader.builder().ofCsvRecord(sheet).stream()
                .map(CsvRecord::getFields)
                .skip(1)
                .toList();
        assertThat(rows)
                .extracting(row -> row.get(1))
                .containsExactly("Zoë", "'=1+1", "'@cmd", "a;'-b", "'007", "Lee, \"Al\"", "王小明");
        assertThat(rows.get(0))
                .endsWith("yes", "500", "500", "yes", "4", "2", "0", "12345678", "82754631", "AAAC", "AC");
        assertThat(rows.get(6).subList(4, 6)).containsExactly("no", "");
    }

    @Test
    void deletingARoomLeavesNoNameInTheDataFolder() throws IOException {
        TestRoom room = server.open("{'title':'Quillwort'}");
        TestRoom kept = server.open("{}");
        kept.seat("Marigold");
        room.post(
                "/roster",
                IntStream.range(0, 300).mapToObj(i -> "Zebedee N" + i).collect(Collectors.joining("\n")));
        TestSocket player = room.join("Xanthe");
        room.host().tell("{'type':'start','round':1}");
        assertThat(everythingStored()).contains("Zebedee", "Xanthe", "Quillwort");

        server.api().send("DELETE", room.path(""), room.hostToken(), null);

        assertThat(player.closeCode()).isEqualTo(4000);
        assertThat(everythingStored())
                .contains("Marigold")
                .doesNotContain("Zebedee", "Xanthe", "Quillwort", kept.hostToken());
    }

    private String everythingStored() throws IOException {
        StringBuilder bytes = new StringBuilder();
        try (Stream<Path> files = Files.list(server.data())) {
            for (Path file : files.filter(file -> file.toString().matches(".*\\.db(-wal)?"))
                    .toList()) {
                bytes.append(Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        return bytes.toString();
    }
}
