package dev.plinth.aws.common.dns;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Route 53 takes a TXT value as quoted strings of up to 255 bytes. The provider adds the outermost quotes. */
final class TxtValues {
    static final int LONGEST = 4000;

    private static final int LONGEST_STRING = 255;
    private static final String ESCAPE = "\\\\(?:[0-7]{3}|[ -~])";
    private static final String STRING = "\"(?:" + ESCAPE + "|[ !#-\\[\\]-~]){0," + LONGEST_STRING + "}+\"";
    private static final Pattern STRINGS = Pattern.compile(STRING + "(?: *" + STRING + ")*+");
    private static final Pattern CHARACTER = Pattern.compile(ESCAPE + "|.", Pattern.DOTALL);

    private TxtValues() {}

    /** What is split already, with or without the outermost quotes, stays so. A backslash escapes, as in a zone file. */
    static String forProvider(String value) {
        if (STRINGS.matcher(value).matches()) {
            return unquoted(value);
        }
        if (STRINGS.matcher('"' + value + '"').matches()) {
            return value;
        }
        List<String> bytes = CHARACTER
                .matcher(unquoted(value))
                .results()
                .flatMap(found -> escaped(found.group()))
                .toList();
        StringBuilder split = new StringBuilder();
        for (int i = 0; i < bytes.size(); i++) {
            split.append(i > 0 && i % LONGEST_STRING == 0 ? "\" \"" : "").append(bytes.get(i));
        }
        return split.toString();
    }

    /** For a manifest, from what Route 53 lists. The strings are joined if they would be split in the same way again. */
    static String fromService(String listed) {
        String joined = unquoted(listed).replace("\" \"", "");
        return !joined.isEmpty() && forProvider(joined).equals(unquoted(listed)) ? joined : listed;
    }

    private static String unquoted(String value) {
        return value.length() > 1 && value.startsWith("\"") && value.endsWith("\"")
                ? value.substring(1, value.length() - 1)
                : value;
    }

    /** One item for each byte of a character. */
    private static Stream<String> escaped(String character) {
        if (character.equals("\"") || character.equals("\\")) {
            return Stream.of("\\" + character);
        }
        if (character.chars().allMatch(c -> c >= ' ' && c <= '~')) {
            return Stream.of(character);
        }
        byte[] bytes = character.getBytes(UTF_8);
        return IntStream.range(0, bytes.length).mapToObj(i -> String.format(Locale.ROOT, "\\%03o", bytes[i]));
    }
}
