package magicboard.server;

import com.google.common.base.Suppliers;
import com.google.common.util.concurrent.AtomicLongMap;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.FunctionTimer;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import magicboard.rooms.Rooms;
import magicboard.rooms.Vitals;

/** Figures for Prometheus. They are plain counts that a scrape reads, so Micrometer is not loaded before the first. */
final class Metrics {
    private final Door door;
    private final Sockets sockets;
    private final Rooms rooms;
    private final AtomicLongMap<String> refusals;
    private final Supplier<PrometheusMeterRegistry> registry = Suppliers.memoize(this::register);

    Metrics(Door door, Sockets sockets, Rooms rooms, AtomicLongMap<String> refusals) {
        this.door = door;
        this.sockets = sockets;
        this.rooms = rooms;
        this.refusals = refusals;
    }

    void addTo(RoutesConfig routes) {
        routes.get("/metrics", this::scrape);
    }

    private void scrape(Context request) {
        door.requireTeacher(request);
        PrometheusMeterRegistry meters = registry.get();
        countByLabel(meters, "http.refusals", "reason", "Requests turned down", refusals);
        countByLabel(meters, "sockets.ended", "cause", "Sockets that the server closed or cut", sockets.ended);
        request.contentType("text/plain; version=0.0.4; charset=utf-8").result(meters.scrape());
    }

    private static void countByLabel(
            PrometheusMeterRegistry meters, String name, String label, String meaning, AtomicLongMap<String> counts) {
        for (String value : counts.asMap().keySet()) {
            String id = "magicboard." + name;
            if (meters.find(id).tag(label, value).meter() == null) {
                FunctionCounter.builder(id, counts, all -> all.get(value))
                        .tag(label, value)
                        .description(meaning)
                        .register(meters);
            }
        }
    }

    private PrometheusMeterRegistry register() {
        PrometheusMeterRegistry meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        Stream.of(
                        new JvmMemoryMetrics(),
                        new JvmThreadMetrics(),
                        new ProcessorMetrics(),
                        new FileDescriptorMetrics(),
                        new UptimeMetrics())
                .forEach(binder -> binder.bindTo(meters));
        gauge(meters, "sockets.open", "Open sockets", sockets::count);
        gauge(meters, "sockets.max", "The limit on open sockets", sockets::max);
        gauge(meters, "rooms.loaded", "Rooms in memory", () -> rooms.vitals().rooms());
        gauge(
                meters,
                "rooms.memory.bytes",
                "Their estimated memory",
                () -> rooms.vitals().bytes());
        gauge(
                meters,
                "rooms.memory.max.bytes",
                "The limit on it",
                () -> rooms.vitals().maxBytes());
        gauge(meters, "loop.queued", "Work that waits for the room loop", rooms::queued);
        gauge(meters, "saving", "1 while commits succeed", () -> rooms.vitals().saving() ? 1 : 0);
        counter(meters, "events", "Events stored, most of them moves", Vitals::events);
        counter(meters, "commits.failed", "Commits that failed", Vitals::failedCommits);
        FunctionTimer.builder(
                        "magicboard.commits",
                        rooms,
                        all -> all.vitals().commits(),
                        all -> all.vitals().commitNanos(),
                        TimeUnit.NANOSECONDS)
                .description("Commits, and the time that they took")
                .register(meters);
        return meters;
    }

    private static void gauge(PrometheusMeterRegistry meters, String name, String meaning, Supplier<Number> value) {
        Gauge.builder("magicboard." + name, value).description(meaning).register(meters);
    }

    private void counter(PrometheusMeterRegistry meters, String name, String meaning, ToDoubleFunction<Vitals> value) {
        FunctionCounter.builder("magicboard." + name, rooms, all -> value.applyAsDouble(all.vitals()))
                .description(meaning)
                .register(meters);
    }
}
