package org.minojudge.core.problem;

import java.util.List;
import java.util.stream.Stream;

/** Tests and smaller groups, in the order in which they run. */
public record TestGroup(String name, List<TestNode> children) implements TestNode {
    @Override
    public Stream<TestCase> tests() {
        return children.stream().flatMap(TestNode::tests);
    }
}
