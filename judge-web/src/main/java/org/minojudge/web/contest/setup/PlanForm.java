package org.minojudge.web.contest.setup;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.language.Language;
import org.minojudge.core.standings.Award;
import org.minojudge.core.standings.LatePenalty;
import org.minojudge.web.contest.access.AddressRange;
import org.minojudge.web.contest.model.Audience;
import org.minojudge.web.contest.model.Plan;
import org.minojudge.web.contest.model.Rules;
import org.minojudge.web.contest.model.Schedule;
import org.minojudge.web.contest.model.Scoring;
import org.minojudge.web.http.Form;
import org.minojudge.web.http.HttpError;
import org.minojudge.web.roster.Rosters;
import org.minojudge.web.submission.Feedback;

/** Puts a contest's plan into the settings form, and reads it back. */
final class PlanForm {
    static final long MAX_MINUTES = Duration.ofDays(366).toMinutes();

    private static final int MAX_TITLE = 100;
    private static final int MAX_DESCRIPTION = 5_000;
    private static final int MAX_MEDALS = 10_000;
    private static final int MAX_RANGES = 100;
    private static final int PERCENT = 100;

    private PlanForm() {}

    static Form write(Plan plan) {
        Schedule schedule = plan.schedule();
        Rules rules = plan.rules();
        Duration freeze = schedule.freezeAfter();
        boolean late = rules.late().share() > 0;
        Form form = new Form()
                .with("title", plan.title())
                .with("description", plan.description())
                .with("group", plan.groupId())
                .with("start", Moments.write(schedule.start()))
                .with("days", schedule.length().toDays())
                .with("hours", schedule.length().toHoursPart())
                .with("minutes", schedule.length().toMinutesPart())
                .with(
                        "freeze",
                        freeze == null ? 0 : schedule.length().minus(freeze).toMinutes())
                .with("scoring", rules.scoring())
                .with("penalty", rules.penalty().toMinutes())
                .with(
                        "deadline",
                        late ? Moments.write(schedule.start().plus(rules.late().deadline())) : null)
                .with("late_percent", late ? Math.round(rules.late().share() * PERCENT) : 10)
                .with("late_hours", rules.late().period().toHours())
                .with("feedback", rules.feedback())
                .with("help", rules.help())
                .with("scoreboard", rules.scoreboard())
                .with("exam", rules.exam())
                .with("addresses", String.join(", ", rules.addresses()))
                .with("gold", rules.medals().gold())
                .with("silver", rules.medals().silver())
                .with("bronze", rules.medals().bronze());
        rules.languages().forEach(language -> form.with("language_" + language, true));
        return form;
    }

    /** {@code before} is null for a new contest. Throws an error that names the first bad field. */
    static Plan read(Form form, @Nullable Plan before, List<Language> offered, Rosters rosters) {
        String title = form.required("title").replaceAll("(?U)[\\s\\p{Cc}]+", " ");
        String description = form.value("description").replace("\r\n", "\n").strip();
        if (title.length() > MAX_TITLE) {
            throw HttpError.badRequest("contest.too-long", MAX_TITLE).inField("title");
        }
        if (description.length() > MAX_DESCRIPTION) {
            throw HttpError.badRequest("contest.too-long", MAX_DESCRIPTION).inField("description");
        }
        Optional<Long> group = form.number("group", 1, Long.MAX_VALUE);
        if (group.isPresent() && rosters.group(group.get()).isEmpty()) {
            throw HttpError.badRequest("contest.no-such-group").inField("group");
        }
        Schedule schedule = schedule(form, before);
        return new Plan(title, description, group.orElse(null), schedule, rules(form, schedule, before, offered));
    }

    private static Schedule schedule(Form form, @Nullable Plan before) {
        Instant start = Moments.read(
                        form, "start", before == null ? null : before.schedule().start())
                .orElseThrow(() -> Form.missing("start"));
        Duration length = Duration.ofDays(count(form, "days", MAX_MINUTES))
                .plusHours(count(form, "hours", MAX_MINUTES))
                .plusMinutes(count(form, "minutes", MAX_MINUTES));
        if (length.isZero() || length.toMinutes() > MAX_MINUTES) {
            throw HttpError.badRequest("contest.bad-length").inField("hours");
        }
        long freeze = count(form, "freeze", length.toMinutes());
        return new Schedule(start, length, freeze == 0 ? null : length.minusMinutes(freeze));
    }

    private static Rules rules(Form form, Schedule schedule, @Nullable Plan before, List<Language> offered) {
        Scoring scoring = form.choice("scoring", Scoring.class).orElseThrow(() -> Form.missing("scoring"));
        Feedback feedback = form.choice("feedback", Feedback.class)
                .filter(level -> level.includes(Feedback.VERDICT))
                .orElseThrow(() -> Form.missing("feedback"));
        if (form.flag("exam") && form.flag("help")) {
            throw HttpError.badRequest("contest.exam.no-help");
        }
        return new Rules(
                scoring,
                Duration.ofMinutes(count(form, "penalty", Duration.ofDays(1).toMinutes())),
                scoring.givesPoints() ? late(form, schedule, before) : LatePenalty.NONE,
                feedback,
                form.flag("help"),
                form.choice("scoreboard", Audience.class).orElseThrow(() -> Form.missing("scoreboard")),
                offered.stream()
                        .map(Language::id)
                        .filter(id -> form.flag("language_" + id))
                        .toList(),
                form.flag("exam"),
                addresses(form),
                new Award.Medals((int) count(form, "gold", MAX_MEDALS), (int) count(form, "silver", MAX_MEDALS), (int)
                        count(form, "bronze", MAX_MEDALS)));
    }

    private static LatePenalty late(Form form, Schedule schedule, @Nullable Plan before) {
        Instant old = before == null
                ? null
                : before.schedule().start().plus(before.rules().late().deadline());
        return Moments.read(form, "deadline", old)
                .map(deadline -> {
                    if (deadline.isBefore(schedule.start()) || deadline.isAfter(schedule.end())) {
                        throw HttpError.badRequest("contest.bad-deadline").inField("deadline");
                    }
                    long percent =
                            form.number("late_percent", 1, PERCENT).orElseThrow(() -> Form.missing("late_percent"));
                    long hours = form.number("late_hours", 1, MAX_MINUTES / 60)
                            .orElseThrow(() -> Form.missing("late_hours"));
                    return new LatePenalty(
                            Duration.between(schedule.start(), deadline),
                            (double) percent / PERCENT,
                            Duration.ofHours(hours));
                })
                .orElse(LatePenalty.NONE);
    }

    private static List<String> addresses(Form form) {
        List<String> ranges = Pattern.compile("[\\s,;]+")
                .splitAsStream(form.value("addresses"))
                .filter(range -> !range.isEmpty())
                .toList();
        if (ranges.size() > MAX_RANGES) {
            throw HttpError.badRequest("contest.too-many-ranges", MAX_RANGES).inField("addresses");
        }
        for (String range : ranges) {
            if (AddressRange.parse(range).isEmpty()) {
                throw HttpError.badRequest("contest.bad-range", range).inField("addresses");
            }
        }
        return ranges;
    }

    private static long count(Form form, String name, long most) {
        return form.number(name, 0, most).orElse(0L);
    }
}
