package magicboard.cli.desktop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import magicboard.store.DataFolder;
import magicboard.store.StoreException;

/** How a second start asks the first to show itself: by a file in the data folder, where only its owner can write. */
public final class Doorbell {
    private static final Duration PATIENCE = Duration.ofSeconds(15);
    private static final Duration GLANCE = Duration.ofMillis(100);

    private final Path data;
    private final Path bell;

    public Doorbell(Path data) {
        this.data = data;
        this.bell = data.resolve("show-window");
    }

    /**
     * False if no server is using the folder.
     *
     * @throws StoreException if the folder cannot be used, and no server with a window answers
     */
    public boolean reachesRunningServer() throws InterruptedException {
        try {
            DataFolder.lock(data).close();
            return false;
        } catch (StoreException unavailable) {
            if (!ring()) {
                throw unavailable;
            }
            return true;
        }
    }

    private boolean ring() throws InterruptedException {
        try {
            Files.write(bell, new byte[0]);
        } catch (IOException unwritable) {
            return false;
        }
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (Files.exists(bell) && System.nanoTime() - deadline < 0) {
            Thread.sleep(GLANCE.toMillis());
        }
        return !answer();
    }

    /** Whether it was ringing. It no longer is. */
    public boolean answer() {
        return bell.toFile().delete();
    }
}
