package org.minojudge.web.http;

/** The places that hold links. */
public enum Menu {
    /** The bar at the top of every page. */
    MAIN,
    /** The tabs of the staff's pages, which the bar reaches by one link. */
    MANAGE,
    /** The list under the viewer's name, and the tabs of their own settings. */
    ACCOUNT
}
