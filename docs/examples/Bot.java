import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Plays Magic Board. Run it with: java Bot.java http://localhost:7070 48291307 Robo */
public class Bot {
    /** For A, B and C: the place on the old board that each place on the new board takes its tile from. */
    static final int[][] MOVES = {{7, 6, 5, 4, 3, 2, 1, 0}, {3, 0, 1, 2, 5, 6, 7, 4}, {0, 6, 1, 3, 4, 2, 5, 7}};

    /** The server closes a socket that keeps up more than 50 messages a second. */
    static final int PAUSE_MS = 20;

    public static void main(String[] args) throws Exception {
        if (args.length < 3 || args.length > 4) stop("Usage: java Bot.java URL CODE NAME [PIN]");
        URI server = URI.create(args[0]);
        String code = args[1].replaceAll("[ -]", "");
        HttpClient http = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

        // 1. Take a seat.
        String name = args[2].replace("\\", "\\\\").replace("\"", "\\\"");
        String pin = args.length == 4 ? ",\"pin\":\"" + args[3].replace(" ", "") + "\"" : "";
        HttpRequest join = HttpRequest.newBuilder(server.resolve("/api/rooms/" + code + "/players"))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString("{\"name\":\"" + name + "\"" + pin + "}"))
                .build();
        HttpResponse<String> seat = http.send(join, HttpResponse.BodyHandlers.ofString());
        if (seat.statusCode() != 201) stop("Could not join: " + field(seat.body(), "message"));

        // 2. Open the socket and say whose seat this is.
        Inbox inbox = new Inbox();
        URI address = URI.create(server.resolve("/ws/rooms/" + code).toString().replaceFirst("http", "ws"));
        WebSocket socket = http.newWebSocketBuilder().buildAsync(address, inbox).join();
        send(socket, "{'type':'hello','token':'%s'}", field(seat.body(), "token"));
        System.out.println("Joined as " + args[2]);

        // 3. Answer each state until the game is over.
        while (true) {
            String message = inbox.messages.take();
            String type = field(message, "type");
            if (type.equals("closed")) stop("The connection closed with code " + field(message, "code") + ".");
            if (type.equals("error")) System.out.println("Refused: " + field(message, "message"));
            if (!type.equals("state")) continue;
            if (field(message, "phase").equals("finished")) {
                System.out.println("Game over: " + field(message, "total") + " points");
                return;
            }
            play(socket, message);
        }
    }

    static void play(WebSocket socket, String state) throws InterruptedException {
        int round = Integer.parseInt(field(state, "round"));
        if (field(state, "paused").equals("true") || field(state, "waiting").equals("true")) return;
        if (!field(state, "phase").equals("round")) {
            // In a self-paced room nobody else starts the next round.
            if (field(state, "pace").equals("self")) send(socket, "{'type':'next','round':%d}", round + 1);
        } else if (field(state, "done").equals("false")) {
            String line = solve(field(state, "board"), field(state, "goal"));
            System.out.println("Round " + round + ": " + line);
            int seq = Integer.parseInt(field(state, "seq"));
            for (char move : line.toCharArray()) {
                send(socket, "{'type':'move','round':%d,'seq':%d,'move':'%c'}", round, ++seq, move);
            }
        }
    }

    /** Breadth-first search: the first line to reach a board is a shortest one. */
    static String solve(String start, String goal) {
        Map<String, String> lineTo = new HashMap<>(Map.of(start, ""));
        Queue<String> queue = new ArrayDeque<>(List.of(start));
        while (!lineTo.containsKey(goal)) {
            String board = queue.remove();
            for (int move = 0; move < MOVES.length; move++) {
                String next = "";
                for (int place : MOVES[move]) next += board.charAt(place);
                if (lineTo.putIfAbsent(next, lineTo.get(board) + "ABC".charAt(move)) == null) queue.add(next);
            }
        }
        return lineTo.get(goal);
    }

    /** The first value of that name in a JSON text, or "". The JDK has no JSON parser; a larger bot should use one. */
    static String field(String json, String name) {
        Matcher value = Pattern.compile("\"" + name + "\":(?:\"((?:[^\"\\\\]|\\\\.)*)\"|(\\w+))").matcher(json);
        return !value.find() ? "" : value.group(1) != null ? value.group(1) : value.group(2);
    }

    static void send(WebSocket socket, String template, Object... values) throws InterruptedException {
        socket.sendText(template.replace('\'', '"').formatted(values), true).join();
        Thread.sleep(PAUSE_MS);
    }

    static void stop(String why) {
        System.err.println(why);
        System.exit(1);
    }

    /** Hands whole messages to the main thread. A long one may arrive in parts. */
    static class Inbox implements WebSocket.Listener {
        final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
        String parts = "";

        @Override
        public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
            parts += part;
            if (last) {
                messages.add(parts);
                parts = "";
            }
            socket.request(1);
            return null;
        }

        @Override
        public CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
            messages.add("{\"type\":\"closed\",\"code\":" + code + "}");
            return null;
        }

        @Override
        public void onError(WebSocket socket, Throwable error) {
            onClose(socket, 1006, "broken");
        }
    }
}
