/** What the features share of HTTP: routes, requests, responses, errors, limits, messages and pages. */
@NullMarked
package org.minojudge.web.http;

import org.jspecify.annotations.NullMarked;
