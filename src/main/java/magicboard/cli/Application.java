package magicboard.cli;

import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.random.RandomGenerator;
import magicboard.cluster.Relay;
import magicboard.daily.Daily;
import magicboard.rooms.Rooms;
import magicboard.server.ServerOptions;
import magicboard.server.Tokens;
import magicboard.server.WebServer;
import magicboard.store.DailyStore;
import magicboard.store.Database;
import magicboard.store.Directory;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A whole server, wired together. It has no timers of its own but the rooms': its owner calls the chores. */
public final class Application implements AutoCloseable {
    private static final Duration PRACTICE_KEPT = Duration.ofDays(30);

    private final Deque<AutoCloseable> opened = new ArrayDeque<>();
    private final InstantSource clock;
    private final Directory directory;
    private final Rooms rooms;
    private final @Nullable Relay relay;
    private final WebServer server;
    private final String teacherKey;

    /**
     * Opens the data and starts listening.
     *
     * @param chosenTeacherKey replaces the generated one
     */
    public Application(ServeOptions options, @Nullable String chosenTeacherKey, Surroundings surroundings) {
        clock = surroundings.clock();
        RandomGenerator random = surroundings.random();
        ServerOptions serverOptions = options.server();
        try {
            Storage storage = Storage.open(options, clock, opened::push);
            Database database = storage.database();
            relay = storage.relay();
            teacherKey = chosenTeacherKey != null ? chosenTeacherKey : database.secret("teacher key", Tokens.fresh());
            String passSecret = database.secret("pass secret", Tokens.fresh());
            directory = new Directory(database);
            rooms = own(new Rooms(
                    surroundings.aroundJournal().apply(storage.journal()),
                    storage.ownership(),
                    clock,
                    random,
                    options.limits.roomLimits()));
            Daily daily = new Daily(new DailyStore(database), rooms, clock, options.dailyZone(), random);
            server = own(new WebServer(
                    serverOptions,
                    new WebServer.Parts(
                            rooms,
                            directory,
                            daily,
                            relay,
                            teacherKey,
                            passSecret,
                            clock,
                            surroundings.ticker(),
                            random)));
        } catch (RuntimeException e) {
            closeOpened();
            throw e;
        }
    }

    private <T extends AutoCloseable> T own(T part) {
        opened.push(part);
        return part;
    }

    public WebServer server() {
        return server;
    }

    public String teacherKey() {
        return teacherKey;
    }

    /** The only thing that the server ever deletes by itself. */
    public void deleteIdlePractice() {
        for (String code : directory.idlePractice(clock.millis() - PRACTICE_KEPT.toMillis())) {
            // Another node's rooms are left to that node's own chore.
            if (relay == null || relay.ownerElsewhere(code).isEmpty()) {
                rooms.delete(code);
            }
        }
    }

    /** To be called once a second. */
    public void watchOtherNodes() {
        if (relay != null) {
            relay.cutLinksToLapsedOwners();
        }
    }

    @Override
    public void close() {
        // First, so that pending commits are acknowledged while their sockets are still open.
        rooms.close();
        closeOpened();
    }

    private void closeOpened() {
        while (!opened.isEmpty()) {
            try {
                opened.pop().close();
            } catch (Exception e) {
                LoggerFactory.getLogger(Application.class).warn("A part did not close cleanly", e);
            }
        }
    }
}
