package org.minojudge.web.rejudge;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.grading.Grader;
import org.minojudge.core.reuse.ReuseStore;
import org.minojudge.core.verdict.Judgement;
import org.minojudge.web.account.AuditLog;
import org.minojudge.web.catalog.Catalog;
import org.minojudge.web.catalog.CatalogFeature;
import org.minojudge.web.catalog.Packages;
import org.minojudge.web.contest.ContestFeature;
import org.minojudge.web.db.Database;
import org.minojudge.web.db.Transaction;
import org.minojudge.web.http.Routes;
import org.minojudge.web.http.User;
import org.minojudge.web.queue.JobKind;
import org.minojudge.web.queue.JobQueue;
import org.minojudge.web.queue.JobRunner;
import org.minojudge.web.submission.JudgeRunner;
import org.minojudge.web.submission.JudgeTask;
import org.minojudge.web.submission.SubmissionFeature;

/** Wires rejudging. */
public final class RejudgeFeature implements AutoCloseable {
    /** Run by a {@link JudgeRunner}, as a first judging is. */
    public static final JobKind<JudgeTask, Judgement> JOB =
            new JobKind<>("rejudge", JudgeTask.class, Judgement.class).about("rejudge_item");

    private final Database database;
    private final Catalog catalog;
    private final SubmissionFeature submissions;
    private final ContestFeature contests;
    private final Applying applying;
    private final Rejudges rejudges;
    private final RejudgeSubjects subjects;
    private @Nullable SelfApplying selfApplying;

    public RejudgeFeature(
            Database database,
            JobQueue queue,
            CatalogFeature problems,
            SubmissionFeature submissions,
            ContestFeature contests,
            AuditLog audit,
            Clock clock) {
        this.contests = contests;
        this.database = database;
        this.catalog = problems.catalog();
        this.submissions = submissions;
        rejudges = new Rejudges(database, queue, problems, submissions, audit, clock);
        applying = new Applying(database, rejudges, catalog, submissions.judgements(), contests, audit);
        subjects = new RejudgeSubjects(catalog, contests.contests(), submissions.submissions());
        submissions.submissions().addListener((transaction, submission) -> {
            if (submission.outcome() != null) {
                RejudgeItemTable.compareAgain(transaction.handle(), submission.id());
            }
        });
        queue.register(JOB, rejudges);
        queue.register(RecallRunner.KIND, rejudges.recalling());
    }

    public static List<JobRunner<?, ?>> runners(Grader grader, Packages packages, ReuseStore store) {
        JudgeRunner judge = new JudgeRunner(JOB, grader, packages, store);
        return List.of(judge, new RecallRunner(judge));
    }

    /** Call it once every feature listens for changed judgements. */
    public void start(LongFunction<Optional<User>> users) {
        rejudges.steps().resume();
        selfApplying = new SelfApplying(database, applying, subjects, users);
    }

    /** For a rejudge that has lost items, and their jobs: it goes on with those that are left. */
    public void recount(Transaction transaction, long rejudgeId) {
        rejudges.recount(transaction, rejudgeId);
    }

    public void register(Routes routes) {
        new RejudgeApi(database, rejudges, subjects).register(routes);
        new RejudgePages(database, rejudges, catalog, submissions.submissions(), contests.contests(), subjects)
                .register(routes);
        new PreviewPages(database, rejudges, applying, catalog, contests, subjects, submissions.views())
                .register(routes);
        submissions.pages().extend(new JudgementHistory(submissions.judgements(), catalog));
    }

    @Override
    public void close() {
        rejudges.steps().close();
        if (selfApplying != null) {
            selfApplying.close();
        }
    }
}
