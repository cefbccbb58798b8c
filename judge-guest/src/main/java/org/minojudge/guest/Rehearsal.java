package org.minojudge.guest;

/** The program that the launcher runs while the judge notes which classes belong in its class-data archive. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] args) {
        System.out.println(args.length);
        System.exit(0);
    }
}
