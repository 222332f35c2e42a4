package dev.plinth.bench;

import java.util.Locale;

/** One line of the results, in Markdown. */
record Row(String work, String peer, double seconds, double peerSeconds, String result, String target, boolean met) {
    static final String HEADER = "| Work | Plinth | Beside | Peer | Result | Target |\n|---|---|---|---|---|---|";

    private static final int MOST_MEGABYTES = 512;

    static Row fasterBy(double wanted, String work, String peer, double[] medians) {
        double ratio = medians[1] / medians[0];
        return new Row(work, peer, medians[0], medians[1], times(ratio) + " as fast", times(wanted), ratio >= wanted);
    }

    static Row slowerByAtMost(double allowed, String work, String peer, double[] medians) {
        double ratio = medians[0] / medians[1];
        return new Row(
                work,
                peer,
                medians[0],
                medians[1],
                times(ratio) + " as long",
                "at most " + times(allowed),
                ratio <= allowed);
    }

    Row and(String further, String furtherTarget, boolean furtherMet) {
        return new Row(
                work,
                peer,
                seconds,
                peerSeconds,
                result + "; " + further,
                target + "; " + furtherTarget,
                met && furtherMet);
    }

    Row within(long megabytes) {
        return and(megabytes + " MB", "under " + MOST_MEGABYTES + " MB", megabytes < MOST_MEGABYTES);
    }

    private static String times(double ratio) {
        return String.format(Locale.ROOT, "%.2f", ratio).replaceFirst("\\.?0+$", "") + "×";
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "| %s | %.3f s | %s | %.3f s | %s | %s: %s |",
                work,
                seconds,
                peer,
                peerSeconds,
                result,
                target,
                met ? "met" : "missed");
    }
}
