package org.minojudge.core.scoring;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.minojudge.core.problem.Judging;
import org.minojudge.core.problem.TestGroup;

/** The judged tests of a problem, with the way up from each. */
final class TestTree {
    private final TestGroup root;
    private final Map<String, TestGroup> parents = new HashMap<>();
    private final Map<String, TestGroup> groups = new LinkedHashMap<>();

    TestTree(Judging judging) {
        root = judging.data()
                .withChildren(judging.data().children().stream()
                        .map(child -> !judging.judgeSamples()
                                        && child instanceof TestGroup group
                                        && group.name().equals("sample")
                                ? group.withChildren(List.of())
                                : child)
                        .toList());
        root.groups().forEach(group -> {
            groups.put(group.name(), group);
            group.children().forEach(child -> parents.put(child.name(), group));
        });
        parents.remove(root.name());
    }

    TestGroup root() {
        return root;
    }

    Collection<TestGroup> groups() {
        return groups.values();
    }

    Optional<TestGroup> group(String name) {
        return Optional.ofNullable(groups.get(name));
    }

    /** The groups that hold a test or group, from the nearest. */
    List<TestGroup> above(String name) {
        List<TestGroup> above = new ArrayList<>();
        for (TestGroup group = parents.get(name);
                group != null && above.size() < groups.size();
                group = parents.get(group.name())) {
            above.add(group);
        }
        return above;
    }
}
