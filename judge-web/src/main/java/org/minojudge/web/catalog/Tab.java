package org.minojudge.web.catalog;

import org.minojudge.web.http.Text;

/** A link in the row under a page's heading. Lower orders come first. */
public record Tab(int order, Text label, String href) {}
