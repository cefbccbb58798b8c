package org.minojudge.core.scoring;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of a scoring problem that has points of its own; {@code maxScore} is null when there is no upper bound. */
public record Subtask(String name, @Nullable Double maxScore, List<String> requires) {}
