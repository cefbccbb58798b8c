package org.minojudge.web.contest.setup;

import java.util.List;
import org.minojudge.core.language.Language;
import org.minojudge.web.roster.Group;

/** What the settings form offers. */
public record Choices(List<Group> groups, List<Language> languages) {}
