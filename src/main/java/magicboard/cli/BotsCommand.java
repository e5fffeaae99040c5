package magicboard.cli;

import java.util.Random;
import java.util.concurrent.Callable;
import magicboard.client.Api;
import magicboard.client.Troupe;
import magicboard.game.Settings;
import magicboard.protocol.RoomCode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "bots",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        description = "Join a room with simulated players of mixed skill, to rehearse a game.")
final class BotsCommand implements Callable<Integer> {
    @Option(
            names = "--url",
            paramLabel = "URL",
            defaultValue = "http://localhost:7070",
            description = "The server (default: ${DEFAULT-VALUE}).")
    String url = "";

    @Option(names = "--room", paramLabel = "CODE", required = true, description = "The room's code.")
    String room = "";

    @Option(
            names = "--count",
            paramLabel = "N",
            defaultValue = "10",
            description = "How many (default: ${DEFAULT-VALUE}).")
    int count;

    @Option(names = "--as-pupils", description = "Take the free seats of the room's class list, and earn their marks.")
    boolean asPupils;

    @Override
    public Integer call() {
        String code = RoomCode.parse(room).orElseThrow(() -> CommandFailure.badOption("A room code has eight digits."));
        OptionChecks.within("--count", count, 1, Settings.MAX_PLAYERS);
        try (Api api = new Api(url);
                Troupe troupe = new Troupe(api, Troupe.HUMAN_PAUSE, new Random())) {
            if (asPupils) {
                troupe.standInForPupils(code, count);
            } else {
                troupe.join(code, count);
            }
            System.out.println(count + (count == 1 ? " bot has" : " bots have")
                    + " joined. They play until the game ends, or until Ctrl+C.");
            troupe.finished().join();
            System.out.println("The bots have left the game.");
            return 0;
        } catch (Api.Failure e) {
            throw new CommandFailure(e.getMessage());
        }
    }
}
