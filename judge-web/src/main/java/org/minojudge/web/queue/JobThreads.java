package org.minojudge.web.queue;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.minojudge.core.grading.Urgency;
import org.minojudge.core.sandbox.Daemons;
import org.minojudge.web.db.StorageException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/**
 * The threads that take jobs from a source and run them, in the server or in a worker. They only wait for the grader,
 * which shares its slots by urgency; so each urgency has threads of its own, and a long job never holds up a more
 * urgent one.
 */
public final class JobThreads implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(JobThreads.class);

    /** Also how soon a lost wake-up is made good. */
    private static final Duration WAIT = Duration.ofSeconds(3);

    private static final Duration PAUSE = Duration.ofSeconds(1);

    private final JobSource source;
    private final Map<String, JobRunner<?, ?>> runners;
    private final Map<Lease, Thread> running = new ConcurrentHashMap<>();
    private final List<Thread> threads = new ArrayList<>();
    private final Thread renewer = Daemons.named("job-leases").newThread(this::renewLeases);
    private final AtomicBoolean unreachable = new AtomicBoolean();
    private volatile boolean closed;

    private JobThreads(JobSource source, List<JobRunner<?, ?>> runners) {
        this.source = source;
        this.runners = runners.stream()
                .collect(Collectors.toUnmodifiableMap(runner -> runner.kind().name(), runner -> runner));
    }

    /** Starts taking jobs in the given languages, for a grader with this many slots. */
    public static JobThreads start(
            JobSource source, String holder, Set<String> languages, int slots, List<JobRunner<?, ?>> runners) {
        JobThreads started = new JobThreads(source, runners);
        Function<Set<Urgency>, Claim> claim =
                urgencies -> new Claim(holder, started.runners.keySet(), languages, urgencies);
        Rest foreground = new Rest();
        started.add(slots, claim.apply(Set.of(Urgency.CONTEST, Urgency.PRACTICE)), foreground);
        started.add(slots, claim.apply(Set.of(Urgency.CONTEST)), foreground);
        // One more, so that a short search need not wait for a long verification.
        started.add(slots == 0 ? 0 : slots + 1, claim.apply(Set.of(Urgency.BACKGROUND)), new Rest());
        started.threads.forEach(Thread::start);
        started.renewer.start();
        return started;
    }

    private void add(int count, Claim claim, Rest rest) {
        for (int i = 0; i < count; i++) {
            threads.add(Daemons.named("job-" + (threads.size() + 1)).newThread(() -> work(claim, rest)));
        }
    }

    private void work(Claim claim, Rest rest) {
        while (!closed) {
            try {
                try {
                    rest.await();
                    Optional<Job> job = source.claim(claim, WAIT);
                    if (unreachable.getAndSet(false)) {
                        LOG.info("The queue can be reached again");
                    }
                    if (rest.isOver()) {
                        job.ifPresent(taken -> attempt(taken, rest));
                    } else {
                        // The rest began while this thread was waiting for a job.
                        job.ifPresent(taken -> giveBack(taken.lease()));
                    }
                } catch (RuntimeException failure) {
                    if (!closed) {
                        if (!unreachable.getAndSet(true)) {
                            LOG.warn("The queue cannot be reached: {}", failure.toString());
                        }
                        Thread.sleep(PAUSE.toMillis());
                    }
                }
            } catch (InterruptedException stopOrLostLease) {
                LOG.trace("Interrupted between jobs");
            }
        }
    }

    private void attempt(Job job, Rest rest) {
        Lease lease = job.lease();
        JobRunner<?, ?> runner = Objects.requireNonNull(runners.get(lease.kind()));
        running.put(lease, Thread.currentThread());
        MDC.put(runner.kind().subjectName(), Long.toString(lease.subject()));
        try {
            String result = run(runner, job);
            // While stopping, a sandbox that was ended from outside can pass for a result.
            if (closed) {
                giveBack(lease);
            } else {
                handIn(lease, result);
                rest.succeeded();
            }
        } catch (InterruptedException stopOrLostLease) {
            giveBack(lease);
        } catch (IOException | RuntimeException | Error failure) {
            if (closed) {
                giveBack(lease);
            } else {
                LOG.error("{} {} failed", subjectName(lease), lease.subject(), failure);
                rest.failed();
                source.fail(lease, "of " + failure);
            }
        } finally {
            running.remove(lease);
            MDC.clear();
            Thread.interrupted();
        }
    }

    private <P, R> String run(JobRunner<P, R> runner, Job job) throws InterruptedException, IOException {
        P payload = JobJson.read(job.payload(), runner.kind().payload());
        return JobJson.write(
                runner.run(payload, job.urgency(), note -> source.progress(job.lease(), JobJson.write(note))));
    }

    /** Outlasts a short outage, such as a restart of the database, so that finished work is not done again. */
    private void handIn(Lease lease, String result) throws InterruptedException {
        for (long pauses = Lease.LENGTH.dividedBy(PAUSE); ; pauses--) {
            try {
                if (!source.complete(lease, result)) {
                    LOG.warn("The result of {} {} came too late, and was dropped", subjectName(lease), lease.subject());
                }
                return;
            } catch (StorageException outage) {
                if (pauses == 0) {
                    throw outage;
                }
                Thread.sleep(PAUSE.toMillis());
            }
        }
    }

    private String subjectName(Lease lease) {
        return Objects.requireNonNull(runners.get(lease.kind())).kind().subjectName();
    }

    private void giveBack(Lease lease) {
        Thread.interrupted();
        source.release(lease);
    }

    private void renewLeases() {
        try {
            while (!closed) {
                Thread.sleep(Lease.LENGTH.dividedBy(4).toMillis());
                running.keySet().forEach(this::renew);
            }
        } catch (InterruptedException stop) {
            LOG.trace("No more leases to renew");
        }
    }

    private void renew(Lease lease) {
        try {
            if (!source.renew(lease)) {
                // Atomic with the job's removal from the map, so the interrupt cannot hit the thread's next job.
                running.computeIfPresent(lease, (same, thread) -> {
                    thread.interrupt();
                    return null;
                });
            }
        } catch (RuntimeException failure) {
            LOG.warn("The lease on {} {} was not renewed: {}", subjectName(lease), lease.subject(), failure.toString());
        }
    }

    /** Stops the running jobs and gives them back. Close this before the grader and the source. */
    @Override
    public void close() {
        closed = true;
        renewer.interrupt();
        threads.forEach(Thread::interrupt);
        try {
            for (Thread thread : threads) {
                thread.join(Lease.LENGTH.toMillis());
            }
        } catch (InterruptedException impatient) {
            Thread.currentThread().interrupt();
        }
    }
}
