/** Shows a learner why a submission is wrong: a small failing input, a named mistake, a picture. {@link org.minojudge.core.coaching.Coach} is the way in. */
@NullMarked
package org.minojudge.core.coaching;

import org.jspecify.annotations.NullMarked;
