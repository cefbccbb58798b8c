package org.minojudge.web.contest.setup;

import org.minojudge.web.roster.Group;
import org.minojudge.core.language.Language;
import java.util.List;
/** What the settings form offers. */
public record Choices(List<Group> groups, List<Language> languages) {}
