package org.minojudge.web.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minojudge.core.grading.Urgency;
import org.minojudge.web.db.Blobs;
import org.minojudge.web.db.Database;
import org.minojudge.web.db.TestDatabase;
import org.minojudge.web.db.Transaction;

class JobQueueTest {
    private static final JobKind<String, String> ECHO = new JobKind<>("echo", String.class, String.class);
    private static final Claim ANY = new Claim("test", Set.of("echo"), Set.of("java"), Set.of(Urgency.values()));

    @TempDir
    static Path folder;

    private static Database database;

    private final BlockingQueue<String> endings = new LinkedBlockingQueue<>();
    private volatile Instant now = Instant.parse("2030-01-01T00:00:00Z");
    private JobQueue queue;

    @BeforeAll
    static void open() {
        database = TestDatabase.open(folder);
    }

    @AfterAll
    static void close() {
        database.close();
    }

    @BeforeEach
    void emptyQueue() {
        database.write(transaction -> transaction.handle().execute("DELETE FROM job"));
        queue = new JobQueue(database, new Blobs(folder), new Clock() {
            @Override
            public ZoneId getZone() {
                return ZoneOffset.UTC;
            }

            @Override
            public Clock withZone(ZoneId zone) {
                return this;
            }

            @Override
            public Instant instant() {
                return now;
            }
        });
        queue.register(ECHO, new JobOwner<>() {
            @Override
            public void completed(Transaction transaction, long subject, String result) {
                if (result.equals("unstorable")) {
                    throw new IllegalStateException("cannot store");
                }
                transaction.afterCommit(() -> endings.add(subject + " " + result));
            }

            @Override
            public void failed(Transaction transaction, long subject, String cause) {
                transaction.afterCommit(() -> endings.add(subject + " failed: " + cause));
            }
        });
    }

    private void add(long subject, String payload, Urgency urgency, long requester, String language) {
        database.write(transaction ->
                queue.enqueue(transaction, new NewJob<>(ECHO, subject, payload, urgency, requester, language)));
    }

    private void add(long subject) {
        add(subject, "", Urgency.PRACTICE, 1, "java");
    }

    private Lease claim() {
        return queue.claim(ANY).orElseThrow().lease();
    }

    private List<Long> drain() {
        List<Long> subjects = new ArrayList<>();
        for (Optional<Job> job = queue.claim(ANY); job.isPresent(); job = queue.claim(ANY)) {
            subjects.add(job.get().lease().subject());
            assertThat(queue.complete(job.get().lease(), "\"\"")).isTrue();
        }
        return subjects;
    }

    private void outlastLease() {
        now = now.plus(Lease.LENGTH);
        queue.sweep();
    }

    @Test
    void contestsComeFirstAndOnlyInALanguageThatTheGraderHas() {
        add(1, "", Urgency.BACKGROUND, 1, null);
        add(2, "", Urgency.PRACTICE, 1, "java");
        add(3, "", Urgency.CONTEST, 1, "cobol");
        add(4, "", Urgency.CONTEST, 1, "java");
        assertThat(drain()).containsExactly(4L, 2L, 1L);
        assertThat(queue.load()).contains(new JobQueue.Load(Urgency.CONTEST, 1, 0));
    }

    @Test
    void aFloodDelaysOnlyItsSender() {
        LongStream.rangeClosed(1, 6).forEach(this::add);
        queue.complete(claim(), "\"\"");
        add(101, "", Urgency.PRACTICE, 2, "java");
        add(102, "", Urgency.PRACTICE, 2, "java");
        assertThat(drain()).containsExactly(2L, 3L, 101L, 4L, 102L, 5L, 6L);
    }

    @Test
    void aLongJobGivesNoNewcomerTheTurnsThatHavePassed() {
        add(900, "", Urgency.PRACTICE, 3, "java");
        claim();
        LongStream.rangeClosed(1, 8).forEach(this::add);
        IntStream.range(0, 5).forEach(served -> queue.complete(claim(), "\"\""));
        LongStream.rangeClosed(101, 103).forEach(subject -> add(subject, "", Urgency.PRACTICE, 2, "java"));

        assertThat(drain()).containsExactly(6L, 7L, 101L, 8L, 102L, 103L);
    }

    @Test
    void aMachineThatFailsRestsAndLeavesTheJobsToOthers() throws InterruptedException {
        LongStream.range(0, 20).forEach(this::add);
        CountDownLatch failedTwice = new CountDownLatch(2);
        JobRunner<String, String> sick = new JobRunner<>() {
            @Override
            public JobKind<String, String> kind() {
                return ECHO;
            }

            @Override
            public String run(String payload, Urgency urgency, Consumer<Object> progress) throws IOException {
                failedTwice.countDown();
                throw new IOException("The disk is full.");
            }
        };
        try (JobThreads threads = JobThreads.start(queue, "sick", Set.of("java"), 1, List.of(sick))) {
            assertThat(failedTwice.await(30, TimeUnit.SECONDS)).isTrue();
            assertThat(endings.poll(200, TimeUnit.MILLISECONDS)).isNull();
        }
        assertThat(drain()).hasSize(20);
    }

    @Test
    void rivalsNeverGetTheSameJob() {
        LongStream.range(0, 100).forEach(this::add);
        ExecutorService rivals = Executors.newFixedThreadPool(4);
        List<CompletableFuture<List<Long>>> taken = IntStream.range(0, 4)
                .mapToObj(i -> CompletableFuture.supplyAsync(this::drain, rivals))
                .toList();
        assertThat(taken.stream().flatMap(rival -> rival.join().stream()))
                .hasSize(100)
                .doesNotHaveDuplicates();
        rivals.shutdown();
    }

    @Test
    void aLateResultIsRefusedAndARenewedLeaseIsKept() {
        add(1);
        Lease frozen = claim();
        outlastLease();
        Lease second = claim();
        assertThat(queue.renew(frozen)).isFalse();
        assertThat(queue.complete(frozen, "\"late\"")).isFalse();
        for (int i = 0; i < 3; i++) {
            now = now.plus(Lease.LENGTH.dividedBy(2));
            assertThat(queue.renew(second)).isTrue();
            queue.sweep();
        }
        assertThat(queue.complete(second, "\"in time\"")).isTrue();
        assertThat(queue.complete(second, "\"twice\"")).isFalse();
        assertThat(endings).containsExactly("1 in time");
    }

    @Test
    void theThirdFailedTryTellsTheOwnerAndGivingBackIsFree() {
        add(1);
        for (int i = 0; i < 5; i++) {
            queue.release(claim());
        }
        claim();
        outlastLease();
        queue.fail(claim(), "of one thing");
        assertThat(endings).isEmpty();
        queue.fail(claim(), "of another");
        assertThat(endings).singleElement().asString().contains("1 failed", "3 tries", "of another");
        assertThat(queue.claim(ANY)).isEmpty();
    }

    @Test
    void aJobStaysWhenItsResultCannotBeStored() {
        add(1);
        Lease lease = claim();
        assertThatThrownBy(() -> queue.complete(lease, "\"unstorable\"")).hasMessage("cannot store");
        assertThat(queue.complete(lease, "\"stored\"")).isTrue();
    }

    @Test
    void longBackgroundJobsHoldUpNoSubmissionAndAreGivenBackOnStopping() throws InterruptedException {
        CountDownLatch blocked = new CountDownLatch(2);
        JobRunner<String, String> echo = new JobRunner<>() {
            @Override
            public JobKind<String, String> kind() {
                return ECHO;
            }

            @Override
            public String run(String payload, Urgency urgency, Consumer<Object> progress) throws InterruptedException {
                if (urgency == Urgency.BACKGROUND) {
                    blocked.countDown();
                    Thread.sleep(60_000);
                }
                return payload;
            }
        };
        try (JobThreads threads = JobThreads.start(queue, "test", Set.of("java"), 1, List.of(echo))) {
            LongStream.range(0, 3).forEach(subject -> add(subject, "slow", Urgency.BACKGROUND, 1, null));
            assertThat(blocked.await(30, TimeUnit.SECONDS)).isTrue();
            add(9, "quick", Urgency.PRACTICE, 1, "java");
            assertThat(endings.poll(30, TimeUnit.SECONDS)).isEqualTo("9 quick");
        }
        List<Integer> tries = database.read(handle -> handle.select("SELECT tries FROM job WHERE lease_until IS NULL")
                .mapTo(Integer.class)
                .list());
        assertThat(tries).containsExactly(0, 0, 0);
    }
}
