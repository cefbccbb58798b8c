package org.minojudge.web.http;

import java.net.InetAddress;
import java.util.Optional;

/** Turns credentials into a caller. Each identifier is asked in turn until one knows them. */
@FunctionalInterface
public interface Identifier {
    Optional<? extends Caller> identify(Credentials credentials, InetAddress from);
}
