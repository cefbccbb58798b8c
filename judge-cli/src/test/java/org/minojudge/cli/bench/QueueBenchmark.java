package org.minojudge.cli.bench;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.minojudge.core.grading.Urgency;
import org.minojudge.core.size.DataSize;
import org.minojudge.core.verdict.Judgement;
import org.minojudge.core.verdict.Verdict;
import org.minojudge.web.queue.Job;
import org.minojudge.web.queue.JobJson;
import org.minojudge.web.queue.JobRequest;
import org.minojudge.web.worker.Protocol;
import org.minojudge.web.worker.remote.BlobCache;
import org.minojudge.web.worker.remote.Link;
import org.minojudge.web.worker.remote.RemoteQueue;

/**
 * How fast a server hands jobs to workers and stores their results. The workers are simulated: each uses a real worker's
 * HTTP client, but waits where that would judge, and sends no progress.
 *
 * <p>Arguments: the workers (100), the jobs of each part (4000), and any options of {@code serve}, such as {@code --db}.
 */
public final class QueueBenchmark {
    private static final Duration WORK = Duration.ofMillis(100);
    private static final Duration PATIENCE = Duration.ofSeconds(45);
    private static final int SENDERS = 8;
    private static final JobRequest CLAIM =
            new JobRequest("", Set.of("judge"), Set.of("c"), Set.of(Urgency.CONTEST, Urgency.PRACTICE));
    private static final String RESULT = JobJson.write(Judgement.untested(Verdict.WA, 1, "Simulated."));

    private final Server server;
    private final int jobs;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Set<Long> judged = ConcurrentHashMap.newKeySet();
    private final Map<String, Integer> errors = new ConcurrentHashMap<>();
    private final Semaphore finished = new Semaphore(0);

    private QueueBenchmark(Server server, int jobs) {
        this.server = server;
        this.jobs = jobs;
    }

    public static void main(String[] args) throws Exception {
        int workers = args.length > 0 ? Integer.parseInt(args[0]) : 100;
        int jobs = args.length > 1 ? Integer.parseInt(args[1]) : 4_000;
        List<String> options = new ArrayList<>(List.of("--slots", "0"));
        options.addAll(List.of(args).subList(Math.min(2, args.length), args.length));
        Map<String, Integer> errors;
        try (Workbench bench = new Workbench();
                Server server = new Server(bench.scratch, "", options.toArray(String[]::new))) {
            System.out.printf(
                    "%d SIMULATED workers, each waiting %d ms for a job and judging nothing.%n",
                    workers, WORK.toMillis());
            errors = new QueueBenchmark(server, jobs).run(workers, bench.scratch);
        }
        System.out.println("Errors: " + (errors.isEmpty() ? "none" : errors));
        System.exit(errors.isEmpty() ? 0 : 1);
    }

    private Map<String, Integer> run(int workers, Path scratch) throws Exception {
        String token = server.organizer()
                .postJson("/api/worker-tokens", Map.of("name", "simulated"))
                .get("token")
                .asString();
        List<RemoteQueue> queues = new ArrayList<>();
        for (int i = 0; i < workers; i++) {
            Link link = new Link(URI.create(server.url()), token);
            Path cache = Files.createTempDirectory(scratch, "cache");
            queues.add(new RemoteQueue(link, new BlobCache(link, cache, scratch, DataSize.ZERO)));
        }
        try {
            Start start = begin();
            submitAll();
            report("Stored, with no worker yet", jobs, start);

            start = begin();
            queues.forEach(queue -> threads.execute(() -> work(queue)));
            report("That backlog, handed out and finished (simulated)", awaitAll(), start);

            start = begin();
            submitAll();
            report("Stored, handed to idle workers and finished (simulated)", awaitAll(), start);
            for (long id : judged.stream().limit(20).toList()) {
                server.expect("WA", Long.toString(id));
            }
            return Map.copyOf(errors);
        } finally {
            threads.shutdownNow();
        }
    }

    private void submitAll() throws Exception {
        Callable<String> submission = () -> server.submit("tetromino", "c", "int main() {}");
        ExecutorService senders = Executors.newFixedThreadPool(SENDERS);
        try {
            for (Future<String> sent :
                    senders.invokeAll(Collections.nCopies(jobs, submission), PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
                if (!sent.isCancelled()) {
                    sent.get();
                }
            }
        } finally {
            senders.shutdownNow();
        }
    }

    /** Gives the number of jobs that were finished. */
    private int awaitAll() throws InterruptedException {
        if (finished.tryAcquire(jobs, PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
            return jobs;
        }
        error("a part ran out of time");
        return finished.drainPermits();
    }

    private void work(RemoteQueue queue) {
        try (queue) {
            while (!threads.isShutdown()) {
                Optional<Job> job = queue.claim(CLAIM, Protocol.LONGEST_WAIT);
                if (job.isPresent()) {
                    Thread.sleep(WORK.toMillis());
                    if (!queue.complete(job.get().lease(), RESULT)) {
                        error("a result was refused");
                    } else if (judged.add(job.get().lease().subject())) {
                        finished.release();
                    } else {
                        error("a job was finished twice");
                    }
                }
            }
        } catch (InterruptedException | RuntimeException failure) {
            error(failure.toString());
        }
    }

    private record Start(long nanos, long serverCpuMillis, long ownCpuMillis) {}

    private Start begin() {
        return new Start(System.nanoTime(), server.cpuMillis(), ownCpuMillis());
    }

    private static long ownCpuMillis() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis();
    }

    private void report(String what, int count, Start start) {
        double seconds = (System.nanoTime() - start.nanos()) / 1e9;
        double cpu = server.cpuMillis() - start.serverCpuMillis();
        System.out.printf(
                Locale.ROOT,
                "%s: %d jobs in %.1f s, %.0f a second; %.1f ms of the server's CPU for each, and %.1f of the clients'%n",
                what,
                count,
                seconds,
                count / seconds,
                cpu / count,
                (ownCpuMillis() - start.ownCpuMillis()) / (double) count);
    }

    private void error(String what) {
        errors.merge(what, 1, Integer::sum);
    }
}
