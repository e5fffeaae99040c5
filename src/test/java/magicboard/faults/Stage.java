package magicboard.faults;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import magicboard.testing.JarServer;
import magicboard.testing.Site;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Starts what a fault test needs, ends it afterwards, and then reads the log for what must never be in it. */
final class Stage implements AfterEachCallback {
    private final Deque<AutoCloseable> opened = new ArrayDeque<>();
    private final List<String> secrets = new ArrayList<>(List.of(Site.TEACHER_KEY, Lesson.NAME, Lesson.TOKEN));
    private @Nullable JarServer server;

    <T extends AutoCloseable> T own(T part) {
        opened.push(part);
        return part;
    }

    JarServer serve(int heapMegabytes, String... options) throws IOException {
        // The optimising compiler would spend these short lives warming up.
        server = own(new JarServer(options)).jvm("-Xmx" + heapMegabytes + "m", "-XX:TieredStopAtLevel=1");
        return server.start();
    }

    /** Returns once it is in full swing. */
    Lesson lesson(Site site, int players, int wander) {
        Lesson lesson = own(new Lesson(List.of(site), players, wander));
        secrets.add(lesson.room().hostToken());
        lesson.awaitMoves(players);
        return lesson;
    }

    /** What is left on the server's heap after a full collection. */
    int liveMegabytes() throws IOException {
        String histogram = JarServer.run(
                JarServer.jdkTool("jcmd"), "" + requireNonNull(server).pid(), "GC.class_histogram");
        return (int)
                (Long.parseLong(histogram.substring(histogram.lastIndexOf(' ')).strip()) >> 20);
    }

    @Override
    public void afterEach(ExtensionContext context) throws Exception {
        while (!opened.isEmpty()) {
            opened.pop().close();
        }
        if (server != null) {
            assertThat(server.log()).doesNotContain(secrets).doesNotContain("\tat ", "OutOfMemoryError");
        }
    }
}
