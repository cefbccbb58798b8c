package org.minojudge.web.metrics;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.grading.Grader;
import org.minojudge.core.grading.SandboxGrader;
import org.minojudge.core.grading.StageTimes;
import org.minojudge.core.grading.Urgency;
import org.minojudge.core.language.PoolState;
import org.minojudge.web.http.Access;
import org.minojudge.web.http.Rate;
import org.minojudge.web.http.Response;
import org.minojudge.web.http.Routes;
import org.minojudge.web.queue.JobQueue;
import org.minojudge.web.queue.QueueObserver;
import org.minojudge.web.submission.JudgeRunner;
import org.minojudge.web.worker.Presence;
import org.minojudge.web.worker.WorkerFeature;

/** The numbers behind {@code /metrics}. Counters are this server's own; gauges of the queue are the whole site's. */
public final class Metrics implements QueueObserver {
    private static final String CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8";
    private static final Duration[] BUCKETS = LongStream.of(10, 50, 250, 1_000, 2_500, 10_000, 30_000, 120_000, 600_000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final JobQueue queue;
    private List<JobQueue.Load> load = List.of();

    public Metrics(JobQueue queue) {
        this.queue = queue;
        queue.observe(this);
        for (Urgency urgency : Urgency.values()) {
            Gauge.builder("judge.queue.length", () -> loadOf(urgency).waiting())
                    .description("Jobs that wait")
                    .tag("urgency", label(urgency))
                    .register(registry);
            Gauge.builder("judge.queue.running", () -> loadOf(urgency).running())
                    .description("Jobs that a grader holds")
                    .tag("urgency", label(urgency))
                    .register(registry);
            // So that each series is there, at zero, before the first submission.
            waitOf(JudgeRunner.FIRST.name(), urgency);
        }
        timeOf(JudgeRunner.FIRST.name());
        gauge("judge.queue.oldest.seconds", "The age of the oldest job that waits", () -> seconds(queue.longestWait()));
        Runtime runtime = Runtime.getRuntime();
        gauge("judge.heap.used.bytes", "The server's Java heap", () -> runtime.totalMemory() - runtime.freeMemory());
    }

    public void register(Routes routes) {
        routes.get(
                "/metrics",
                Access.ORGANIZER,
                Rate.READ,
                request -> Response.bytes(CONTENT_TYPE, scrape().getBytes(UTF_8)));
    }

    public void watch(WorkerFeature workers) {
        gauge("judge.slots", "Slots of all servers and workers that are online", workers::slots);
        gauge("judge.workers", "Workers that are online", () -> workers.sum(presence -> 1));
        gauge("judge.workers.pool.hits", "The pool hits of those workers", () -> workers.sum(Presence::poolHits));
        gauge("judge.workers.pool.misses", "Their pool misses", () -> workers.sum(Presence::poolMisses));
    }

    private void gauge(String name, String description, Supplier<Number> value) {
        Gauge.builder(name, value).description(description).register(registry);
    }

    /** Adds the numbers of this server's own grader; with none, they stay at zero. */
    public void watch(@Nullable Grader grader) {
        SandboxGrader own = grader instanceof SandboxGrader sandboxed ? sandboxed : null;
        Supplier<PoolState> pool = () -> own == null ? PoolState.NONE : own.poolState();
        gauge(
                "judge.pool.waiting",
                "JVMs that wait for a program",
                () -> pool.get().waiting());
        gauge("judge.pool.wanted", "JVMs in a full pool", () -> pool.get().wanted());
        FunctionCounter.builder("judge.pool.hits", this, same -> pool.get().hits())
                .description("Java runs that found a JVM waiting")
                .register(registry);
        FunctionCounter.builder("judge.pool.misses", this, same -> pool.get().misses())
                .description("Java runs that had to start a JVM")
                .register(registry);
        for (StageTimes.Stage stage : StageTimes.Stage.values()) {
            FunctionCounter.builder(
                            "judge.stage.seconds",
                            this,
                            same -> own == null ? 0 : seconds(own.stageTimes().total(stage)))
                    .description("Wall time of each stage; grading spans the others")
                    .tag("stage", label(stage))
                    .register(registry);
        }
    }

    private synchronized String scrape() {
        load = queue.load();
        return registry.scrape();
    }

    private JobQueue.Load loadOf(Urgency urgency) {
        return load.stream()
                .filter(part -> part.urgency() == urgency)
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void claimed(String kind, Urgency urgency, Duration waited) {
        waitOf(kind, urgency).record(waited);
    }

    @Override
    public void completed(String kind, Duration took) {
        timeOf(kind).record(took);
    }

    @Override
    public void retried(String kind) {
        registry.counter("judge.jobs.retried", "kind", kind).increment();
    }

    @Override
    public void givenUp(String kind) {
        registry.counter("judge.jobs.given.up", "kind", kind).increment();
    }

    private Timer waitOf(String kind, Urgency urgency) {
        return Timer.builder("judge.queue.wait")
                .description("From a job's arrival to its first claim")
                .tags("kind", kind, "urgency", label(urgency))
                .serviceLevelObjectives(BUCKETS)
                .register(registry);
    }

    private Timer timeOf(String kind) {
        return Timer.builder("judge.judging")
                .description("From a job's claim to its stored result")
                .tag("kind", kind)
                .serviceLevelObjectives(BUCKETS)
                .register(registry);
    }

    private static String label(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }

    private static double seconds(Duration duration) {
        return duration.toNanos() / 1e9;
    }
}
