package dev.plinth.aws.rdsinstance.module;

import java.time.LocalTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A time that recurs each day or each week, in minutes from that period's start. It may run past the period's end. */
record Window(int start, int length, int period) {
    private static final int DAY = 24 * 60;
    private static final List<String> DAYS = List.of("mon", "tue", "wed", "thu", "fri", "sat", "sun");

    /** From {@code 02:00-02:30} or {@code sun:03:00-sun:04:00}, which the spec's rules have passed. Nothing for no text, or for a stand-in. */
    static Optional<Window> of(String text) {
        if (!text.contains(":")) {
            return Optional.empty();
        }
        String[] ends = text.split("-", 2);
        int period = Character.isDigit(text.charAt(0)) ? DAY : DAY * DAYS.size();
        int start = minute(ends[0]);
        return Optional.of(new Window(start, Math.floorMod(minute(ends[1]) - start, period), period));
    }

    boolean overlaps(Window other) {
        return IntStream.range(0, Math.max(period, other.period)).anyMatch(minute -> has(minute) && other.has(minute));
    }

    private boolean has(int minute) {
        return Math.floorMod(minute - start, period) < length;
    }

    private static int minute(String time) {
        int day = Math.max(0, DAYS.indexOf(time.substring(0, 3)));
        return day * DAY + LocalTime.parse(time.replaceFirst("^[a-z]+:", "")).toSecondOfDay() / 60;
    }
}
