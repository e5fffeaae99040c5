package magicboard.testing;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import magicboard.client.Api;
import magicboard.client.Troupe;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A running server as its clients meet it, whether it is in this process or another. */
public abstract class Site {
    public static final String TEACHER_KEY = "teacher-key-for-tests-0123456789abcdef";

    private final List<TestSocket> sockets = new CopyOnWriteArrayList<>();
    private final List<Troupe> troupes = new ArrayList<>();
    private @Nullable Api api;

    public abstract int port();

    public String url() {
        return "http://127.0.0.1:" + port();
    }

    public Api api() {
        if (api == null) {
            api = new Api(url());
        }
        return api;
    }

    /** The status of {@code /healthz}. By the time it answers, the rooms have caught up with the clock. */
    public int health() {
        return api().send("GET", "/healthz", null, null).status();
    }

    /** Opens a room with the teacher key. In the settings, single quotes stand for double ones. */
    public TestRoom open(String settings) {
        JsonNode room = api().post("/api/rooms", TEACHER_KEY, json(settings));
        return new TestRoom(
                this, room.path("code").asString(), room.path("hostToken").asString());
    }

    public static String json(String singleQuoted) {
        return singleQuoted.replace('\'', '"');
    }

    /** A socket that has said nothing yet. */
    public TestSocket socket(String code) {
        TestSocket socket = new TestSocket(api(), code);
        sockets.add(socket);
        return socket;
    }

    /** A socket whose hello has been answered. */
    public TestSocket connect(String code, @Nullable String token) {
        return socket(code).hello(token);
    }

    /** Bots that take this long over a move. They stop when the test ends. */
    public Troupe bots(Duration pause) {
        Troupe troupe = new Troupe(api(), pause, new Random(troupes.size()));
        troupes.add(troupe);
        return troupe;
    }

    protected void closeClients() {
        troupes.forEach(Troupe::close);
        sockets.forEach(TestSocket::close);
        if (api != null) {
            api.close();
        }
    }
}
