package magicboard.faults;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import magicboard.testing.Site;
import org.awaitility.core.ConditionFactory;

/** Waiting for what another process does. The limit is there only to turn a hang into a failure. */
final class Waiting {
    private Waiting() {}

    static ConditionFactory patiently() {
        return await().atMost(Duration.ofMinutes(2)).pollInterval(Duration.ofMillis(25));
    }

    static void awaitHealth(Site server, int status) {
        patiently().until(server::health, health -> health == status);
    }
}
