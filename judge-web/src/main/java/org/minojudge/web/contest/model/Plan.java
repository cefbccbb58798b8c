package org.minojudge.web.contest.model;

import org.jspecify.annotations.Nullable;

/**
 * What an organizer decides about a contest, besides its problems and teams.
 *
 * @param description plain text
 * @param groupId the roster; null when anyone may join
 */
public record Plan(
        String title, String description, @Nullable Long groupId, Schedule schedule, Rules rules) {}
