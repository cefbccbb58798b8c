package org.minojudge.web.catalog;

/** A canonical package whose files are blobs; {@code manifest} is the hash of the blob that lists them. */
public record StoredPackage(String manifest, Summary summary) {}
