package magicboard.client;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import magicboard.game.Action;
import magicboard.protocol.CloseCode;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** One simulated player. It makes one action at a time, and reconnects like a phone would. All of it runs on one thread. */
final class Bot implements RoomSocket.Listener {
    private static final long RECONNECT_MS = 1_000;

    final CompletableFuture<Void> finished = new CompletableFuture<>();
    private final Troupe troupe;
    private final String token;
    private final Skill skill;
    private String code;
    private @Nullable RoomSocket socket;
    private JsonNode state = MissingNode.getInstance();
    private JsonNode progress = MissingNode.getInstance();
    // Counts what the bot has heard, so that a plan made before the latest news is dropped.
    private int news;

    Bot(Troupe troupe, String code, String token, Skill skill) {
        this.troupe = troupe;
        this.code = code;
        this.token = token;
        this.skill = skill;
    }

    void connect() {
        socket = new RoomSocket(troupe.api, code, this);
        socket.hello(token);
    }

    @Override
    public void onMessage(JsonNode message) {
        troupe.later(0, () -> hear(message));
    }

    @Override
    public void onClosed(int closeCode, String reason) {
        troupe.later(0, () -> {
            news++;
            if (CloseCode.isFinal(closeCode)) {
                finished.complete(null);
            } else {
                troupe.later(troupe.random.nextLong(RECONNECT_MS), this::connect);
            }
        });
    }

    private void hear(JsonNode message) {
        switch (message.path("type").asString()) {
            case "state" -> {
                state = message;
                progress = message.path("you");
                plan();
            }
            case "ack" -> {
                progress = message;
                plan();
            }
            case "error" -> {
                if (message.path("code").asString().equals("limit")) {
                    act(Action.GIVE_UP);
                }
            }
            default -> {}
        }
    }

    private void plan() {
        news++;
        String phase = state.path("phase").asString();
        if (state.has("next")) {
            code = state.path("next").asString();
            disconnect();
        } else if (phase.equals("finished")) {
            finished.complete(null);
        } else if (state.path("paused").asBoolean()
                || state.path("you").path("waiting").asBoolean()) {
            return;
        } else if (phase.equals("round") && !progress.path("done").asBoolean(true)) {
            // People look longest before their first move.
            afterThinking(
                    progress.path("seq").asInt() == 0 ? 3 : 1, () -> act(skill.choose(state, progress, troupe.random)));
        } else if (!phase.equals("round")
                && state.path("settings").path("pace").asString().equals("self")) {
            afterThinking(
                    2,
                    () -> requireNonNull(socket)
                            .send("next", Map.of("round", state.path("round").asInt() + 1)));
        }
    }

    private void afterThinking(int pauses, Runnable deed) {
        int plannedAt = news;
        troupe.later(troupe.thinkingMs(pauses), () -> {
            if (news == plannedAt) {
                deed.run();
            }
        });
    }

    private void act(Action action) {
        requireNonNull(socket)
                .act(state.path("round").asInt(), progress.path("seq").asInt() + 1, action);
    }

    void disconnect() {
        if (socket != null) {
            socket.close();
        }
    }
}
