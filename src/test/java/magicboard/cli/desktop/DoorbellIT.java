package magicboard.cli.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.concurrent.FutureTask;
import magicboard.testing.JarServer;
import org.junit.jupiter.api.Test;

class DoorbellIT {
    @Test
    void aSecondStartRingsOnlyWhileAServerHoldsTheFolder() throws Exception {
        try (JarServer first = new JarServer().jvm("-XX:TieredStopAtLevel=1")) {
            Doorbell doorbell = new Doorbell(first.data());
            assertThat(doorbell.reachesRunningServer()).isFalse();
            assertThat(doorbell.answer()).isFalse();
            first.start();

            FutureTask<Boolean> second = new FutureTask<>(new Doorbell(first.data())::reachesRunningServer);
            new Thread(second).start();
            await().until(doorbell::answer);

            assertThat(second.get()).isTrue();
        }
    }
}
