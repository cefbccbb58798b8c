/** The OpenAPI 3.1 description of the routes under {@code /api}, made from the route table and the files in {@code openapi/}. */
@NullMarked
package org.minojudge.web.openapi;

import org.jspecify.annotations.NullMarked;
