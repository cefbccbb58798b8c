package org.minojudge.web.jury.export;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.minojudge.web.catalog.Judges;
import org.minojudge.web.contest.model.Contest;
import org.minojudge.web.contest.model.LetteredProblem;
import org.minojudge.web.submission.Outcome;
import org.minojudge.web.submission.Submission;
import org.minojudge.web.submission.SubmissionFilter;
import org.minojudge.web.submission.Submissions;

/** A zip of a contest's sources, as {@code A/Team-7/42-AC.java}. Each is compressed only when the reader has come to it. */
final class SourceArchive extends InputStream {
    private static final int BATCH = 200;
    private static final int MAX_NAME = 40;

    private final Contest contest;
    private final Submissions submissions;
    private final Judges judges;
    private final ByteArrayOutputStream written = new ByteArrayOutputStream();
    private final ZipOutputStream zip = new ZipOutputStream(written);
    private final Deque<Submission> batch = new ArrayDeque<>();
    private ByteArrayInputStream ready = new ByteArrayInputStream(new byte[0]);
    private long lastId;
    private boolean ended;

    SourceArchive(Contest contest, Submissions submissions, Judges judges) {
        this.contest = contest;
        this.submissions = submissions;
        this.judges = judges;
    }

    @Override
    public int read() throws IOException {
        fill();
        return ready.read();
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        fill();
        return length == 0 ? 0 : ready.read(buffer, offset, length);
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    private void fill() throws IOException {
        while (ready.available() == 0 && !ended) {
            if (batch.isEmpty()) {
                batch.addAll(submissions.after(lastId, SubmissionFilter.ALL.inContest(contest.id()), BATCH));
            }
            Submission next = batch.poll();
            if (next == null) {
                zip.finish();
                ended = true;
            } else {
                add(next);
            }
            ready = new ByteArrayInputStream(written.toByteArray());
            written.reset();
        }
    }

    private void add(Submission submission) throws IOException {
        ZipEntry entry = new ZipEntry(name(submission));
        entry.setTime(submission.submittedAt().toEpochMilli());
        zip.putNextEntry(entry);
        zip.write(submissions.source(submission).bytes());
        zip.closeEntry();
        lastId = submission.id();
    }

    private String name(Submission submission) {
        String problem = contest.problem(submission.problemId())
                .map(LetteredProblem::label)
                .orElse("removed");
        String team = contest.teams()
                .ofAccount(submission.authorId())
                .filter(found -> !submission.byStaff())
                .map(found -> safe(found.name()) + "-" + found.id())
                .orElse(safe(submission.authorName()) + (submission.byStaff() ? "-staff" : "-no-team"));
        Outcome outcome = submission.outcome();
        String result = submission.ignoredBecause() != null
                ? "ignored"
                : outcome == null ? "pending" : outcome.verdict().name();
        String extension = judges.language(submission.language())
                .map(language -> language.extensions().get(0))
                .orElse(submission.language());
        return problem + "/" + team + "/" + submission.id() + "-" + result + "." + safe(extension);
    }

    /** Letters and digits of any script, which every file system takes. */
    private static String safe(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC)
                .codePoints()
                .limit(MAX_NAME)
                .mapToObj(character -> Character.isLetterOrDigit(character) ? Character.toString(character) : "_")
                .collect(Collectors.joining());
    }
}
