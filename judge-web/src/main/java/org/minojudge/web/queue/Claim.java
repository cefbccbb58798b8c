package org.minojudge.web.queue;

import java.util.Set;
import org.minojudge.core.grading.Urgency;

/** Who asks for a job, and which jobs it can take. */
public record Claim(String holder, Set<String> kinds, Set<String> languages, Set<Urgency> urgencies) {}
