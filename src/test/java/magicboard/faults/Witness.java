package magicboard.faults;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A player who keeps a ledger of each round, and holds everything that the server says against it. */
final class Witness implements Link.Listener {
    private static final int IN_FLIGHT = 8;

    final String name;
    final Link link;
    private final int wander;
    private final RandomGenerator random;
    private final List<Ledger> ledgers = new ArrayList<>();
    private final Consumer<AssertionError> complain;

    Witness(
            String name,
            Function<Link.Listener, Link> link,
            int wander,
            RandomGenerator random,
            Consumer<AssertionError> complain) {
        this.name = name;
        this.link = link.apply(this);
        this.wander = wander;
        this.random = random;
        this.complain = complain;
    }

    private @Nullable Ledger current() {
        return ledgers.isEmpty() ? null : ledgers.get(ledgers.size() - 1);
    }

    void move() {
        link.send(socket -> {
            Ledger ledger = current();
            if (ledger != null && ledger.hasMore() && ledger.sent - ledger.confirmed < IN_FLIGHT) {
                ledger.sent++;
                socket.act(ledger.round, ledger.sent, ledger.action(ledger.sent));
            }
        });
    }

    @Override
    public void onState(JsonNode state, boolean first) {
        checking(() -> {
            Ledger ledger = current();
            int round = state.path("round").asInt();
            assertThat(round).as("the round").isGreaterThanOrEqualTo(ledger == null ? 0 : ledger.round);
            if (!state.path("you").has("seq")) {
                return;
            }
            if (ledger == null || ledger.round < round) {
                ledger = new Ledger(round, state.path("puzzle"), random.nextInt(wander / 2, wander + 1), random);
                ledgers.add(ledger);
            }
            ledger.confirm(state.path("you"));
            if (first && !ledger.over) {
                resend(ledger);
            }
        });
    }

    // From a little before where the server stands, so that each reconnection also tries to get a move applied twice.
    private void resend(Ledger ledger) {
        for (int seq = Math.max(1, ledger.confirmed - 1); seq <= ledger.sent; seq++) {
            int resent = seq;
            link.send(socket -> socket.act(ledger.round, resent, ledger.action(resent)));
        }
    }

    @Override
    public void onOther(JsonNode message) {
        checking(() -> {
            String type = message.path("type").asString();
            if (type.equals("ack")) {
                Ledger ledger = requireNonNull(current());
                assertThat(message.path("round").asInt())
                        .as("the round of an ack")
                        .isEqualTo(ledger.round);
                ledger.confirm(message);
            } else if (type.equals("error")) {
                assertThat(message.path("code").asString()).as("%s", message).isIn("not_playing", "wrong_round");
            }
        });
    }

    private void checking(Runnable checks) {
        try {
            checks.run();
        } catch (AssertionError | RuntimeException broken) {
            complain.accept(new AssertionError(name + ": " + broken.getMessage(), broken));
        }
    }

    int confirmed() {
        synchronized (link) {
            return ledgers.stream().mapToInt(ledger -> ledger.confirmed).sum();
        }
    }

    /** Connected, with nothing unanswered. */
    boolean isSettled() {
        synchronized (link) {
            Ledger ledger = current();
            return link.isUp() && (ledger == null || ledger.over || ledger.confirmed == ledger.sent);
        }
    }

    /** Compares the ledgers with the player's row of the results. */
    void audit(JsonNode row) {
        synchronized (link) {
            Map<Integer, JsonNode> rounds = row.path("rounds")
                    .valueStream()
                    .collect(Collectors.toMap(round -> round.path("round").asInt(), round -> round));
            ledgers.forEach(ledger -> checking(() -> ledger.audit(requireNonNull(rounds.get(ledger.round)))));
            assertThat(row.path("points").asInt())
                    .isEqualTo(rounds.values().stream()
                            .mapToInt(round -> round.path("points").asInt())
                            .sum());
        }
    }
}
