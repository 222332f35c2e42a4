package dev.plinth.core.schema;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.regex.Pattern;

/** Compares versions by the numbers in them, whatever stands between: {@code v1.19.5}, {@code 1.33.1-do.0}. */
public final class Versions {
    private static final Pattern NUMBER = Pattern.compile("[0-9]+");

    private Versions() {}

    /** A version that stops short, such as 1.33, is lower than any that goes on. One with no number is lower than none. */
    public static boolean isLower(String version, String other) {
        BigInteger[] numbers = numbers(version);
        return numbers.length > 0 && Arrays.compare(numbers, numbers(other)) < 0;
    }

    private static BigInteger[] numbers(String version) {
        return NUMBER.matcher(version)
                .results()
                .map(number -> new BigInteger(number.group()))
                .toArray(BigInteger[]::new);
    }
}
