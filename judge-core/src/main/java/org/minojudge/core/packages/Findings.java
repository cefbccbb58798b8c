package org.minojudge.core.packages;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.minojudge.core.problem.Finding;
import org.minojudge.core.problem.Finding.Severity;

/** Collects what there is to say about a package. A remark that fits many files names the first few. */
final class Findings {
    private static final int REPEATS = 20;

    private final Set<Finding> findings = new LinkedHashSet<>();
    private final Map<Finding, Integer> counts = new LinkedHashMap<>();
    private @Nullable Finding refusal;

    void notice(String file, String message) {
        add(new Finding(Severity.NOTICE, file, message));
    }

    void warn(String file, String message) {
        add(new Finding(Severity.WARNING, file, message));
    }

    void error(String file, String message) {
        add(new Finding(Severity.ERROR, file, message));
    }

    /** The package will not open, but reading goes on, so that the setter hears of every cause at once. */
    void refuse(String file, String message) {
        error(file, message);
        if (refusal == null) {
            refusal = new Finding(Severity.ERROR, file, message);
        }
    }

    void unsupported(String file, String feature) {
        refuse(file, "Mino Judge does not support " + feature + ".");
    }

    void add(Finding finding) {
        if (!findings.contains(finding)
                && counts.merge(new Finding(finding.severity(), "", finding.message()), 1, Integer::sum) <= REPEATS) {
            findings.add(finding);
        }
    }

    @Nullable
    Finding refusal() {
        return refusal;
    }

    List<Finding> all() {
        Stream<Finding> rest = counts.entrySet().stream()
                .filter(count -> count.getValue() > REPEATS)
                .map(count -> new Finding(
                        count.getKey().severity(),
                        "",
                        "And " + (count.getValue() - REPEATS) + " more files: "
                                + count.getKey().message()));
        return Stream.concat(findings.stream(), rest).toList();
    }
}
