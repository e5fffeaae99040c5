package magicboard.client;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;

/** A group of bots of mixed skill, so that one person can rehearse a whole game. */
public final class Troupe implements AutoCloseable {
    public static final Duration HUMAN_PAUSE = Duration.ofMillis(1_500);

    final Api api;
    final Random random;
    private final Duration pause;
    private final List<Bot> bots = new CopyOnWriteArrayList<>();
    private final ScheduledExecutorService thread = new ScheduledThreadPoolExecutor(
            1, work -> new Thread(work, "bots"), new ThreadPoolExecutor.DiscardPolicy());
    private int lastNumber;

    /** {@code pause} is the mean time that a bot takes over a move. */
    public Troupe(Api api, Duration pause, Random random) {
        this.api = api;
        this.pause = pause;
        this.random = random;
    }

    /** Gives this many more bots seats of their own, as "Bot 1", "Bot 2" and so on. */
    public void join(String code, int count) {
        join(code, count, Collections.emptyIterator());
    }

    /** The same, but they take the pupils' free seats on the roster while there are any. */
    public void standInForPupils(String code, int count) {
        join(code, count, api.get("/api/rooms/" + code, null).path("roster").iterator());
    }

    private void join(String code, int count, Iterator<JsonNode> freeSeats) {
        for (int joined = 0; joined < count; ) {
            Map<String, String> request = freeSeats.hasNext()
                    ? Map.of("seat", freeSeats.next().path("id").asString())
                    : Map.of("name", "Bot " + ++lastNumber);
            Api.Answer answer = api.send("POST", "/api/rooms/" + code + "/players", null, request);
            if (answer.status() != 409 || !answer.json().path("code").asString().equals("name_taken")) {
                play(code, api.successful(answer).path("token").asString());
                joined++;
            }
        }
    }

    /** Has a bot play the seat that this token holds. */
    public void play(String code, String token) {
        Bot bot = new Bot(this, code, token, Skill.ofBot(bots.size()));
        bots.add(bot);
        later(0, bot::connect);
    }

    /** Completes when their first game has ended for all bots so far. Until closed, they follow the series on. */
    public CompletableFuture<Void> finished() {
        return CompletableFuture.allOf(bots.stream().map(bot -> bot.finished).toArray(CompletableFuture<?>[]::new));
    }

    long thinkingMs(int pauses) {
        return (long) (pauses * pause.toMillis() * random.nextDouble(0.3, 1.7));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failure reaches whoever waits for the bots.
    void later(long delayMs, Runnable work) {
        Runnable guarded = () -> {
            try {
                work.run();
            } catch (RuntimeException e) {
                bots.forEach(bot -> bot.finished.completeExceptionally(e));
            }
        };
        thread.schedule(guarded, delayMs, TimeUnit.MILLISECONDS);
    }

    @Override
    public void close() {
        thread.shutdownNow();
        Uninterruptibles.awaitTerminationUninterruptibly(thread);
        bots.forEach(Bot::disconnect);
    }
}
