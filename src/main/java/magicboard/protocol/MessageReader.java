package magicboard.protocol;

import com.google.common.collect.ImmutableMap;
import java.util.Set;
import java.util.function.Function;
import magicboard.game.Action;
import magicboard.game.Refusal;
import magicboard.game.Settings;
import magicboard.game.play.HostCommand;

/** Turns a text frame into a message. Unknown fields are ignored, so that a client may send more than we read. */
public final class MessageReader {
    private static final int MAX_TEAMS = 100;

    private static final ImmutableMap<String, Function<Fields, ClientMessage>> READERS =
            ImmutableMap.<String, Function<Fields, ClientMessage>>builder()
                    .put("hello", in -> new ClientMessage.Hello(in.optional("token", in::text)))
                    .put("ping", in -> new ClientMessage.Ping())
                    .put("page", in -> new ClientMessage.Page(in.number("offset", 0, Settings.MAX_PLAYERS)))
                    .put("move", in -> new ClientMessage.Act(round(in), seq(in), move(in)))
                    .put("undo", act(Action.UNDO))
                    .put("reset", act(Action.RESET))
                    .put("hint", act(Action.HINT))
                    .put("giveUp", act(Action.GIVE_UP))
                    .put("next", in -> new ClientMessage.Next(round(in)))
                    .put("leave", in -> new ClientMessage.Leave())
                    .put("start", host(in -> new HostCommand.Start(round(in))))
                    .put("endRound", host(in -> new HostCommand.EndRound(round(in))))
                    .put("pause", host(in -> new HostCommand.Pause()))
                    .put("resume", host(in -> new HostCommand.Resume()))
                    .put("finish", host(in -> new HostCommand.Finish()))
                    .put("addTime", host(in -> new HostCommand.AddTime(round(in), seconds(in, 1))))
                    .put("extraTime", host(in -> new HostCommand.ExtraTime(player(in), seconds(in, 0))))
                    .put("voidRound", host(in -> new HostCommand.VoidRound(round(in))))
                    .put("addRound", host(in -> new HostCommand.AddRound(round(in), in.par("par"))))
                    .put("lock", host(in -> new HostCommand.Lock(in.flag("on"))))
                    .put("nicknames", host(in -> new HostCommand.ShowNicknames(in.flag("on"))))
                    .put("admit", host(in -> new HostCommand.Admit(player(in))))
                    .put("remove", host(in -> new HostCommand.Remove(player(in))))
                    .put("rename", host(in -> new HostCommand.Rename(player(in), in.name("name"))))
                    .put("release", host(in -> new HostCommand.Release(player(in))))
                    .put("drawTeams", host(in -> new HostCommand.DrawTeams(in.number("teams", 0, MAX_TEAMS))))
                    .put("setTeam", host(in -> new HostCommand.SetTeam(player(in), in.optional("team", in::name))))
                    .put("freeze", host(in -> new HostCommand.Freeze()))
                    .put("reveal", host(in -> new HostCommand.Reveal(in.number("place", 1, Settings.MAX_PLAYERS))))
                    .put("skipTo", host(in -> new HostCommand.SkipTo(in.number("top", 1, Settings.MAX_PLAYERS))))
                    .buildOrThrow();

    private MessageReader() {}

    public static Set<String> types() {
        return READERS.keySet();
    }

    /** Never throws: a frame of the wrong shape comes back as {@link ClientMessage.Malformed}. */
    public static ClientMessage read(String frame) {
        Fields in = null;
        try {
            in = Fields.parse(frame);
            String type = in.text("type");
            Function<Fields, ClientMessage> reader = READERS.get(type);
            if (reader == null) {
                throw ShapeReason.UNKNOWN_TYPE.refusal(Fields.echo(type));
            }
            return reader.apply(in);
        } catch (Refusal refusal) {
            return in == null
                    ? new ClientMessage.Malformed(refusal, null, null)
                    : new ClientMessage.Malformed(refusal, in.numberIfAny("round"), in.numberIfAny("seq"));
        }
    }

    private static Function<Fields, ClientMessage> act(Action action) {
        return in -> new ClientMessage.Act(round(in), seq(in), action);
    }

    private static Function<Fields, ClientMessage> host(Function<Fields, HostCommand> reader) {
        return in -> new ClientMessage.Control(reader.apply(in), in.numberIfAny("round"));
    }

    private static Action move(Fields in) {
        return switch (in.text("move")) {
            case "A" -> Action.A;
            case "B" -> Action.B;
            case "C" -> Action.C;
            default -> throw ShapeReason.BAD_MOVE.refusal();
        };
    }

    private static int round(Fields in) {
        return in.number("round", 0, Integer.MAX_VALUE);
    }

    private static int seq(Fields in) {
        return in.number("seq", 1, Integer.MAX_VALUE);
    }

    private static int seconds(Fields in, int min) {
        return in.number("seconds", min, Settings.MAX_ROUND_SECONDS);
    }

    private static String player(Fields in) {
        // No id is long, and the message may wait in a queue.
        return Fields.echo(in.text("player"));
    }
}
