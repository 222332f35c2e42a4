package dev.plinth.generator.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The texts in {@code templates/}, with {@code @NAME@} standing for a value. */
public final class Templates {
    private static final Pattern NAME = Pattern.compile("@([A-Z_]+)@");

    private Templates() {}

    public static String fill(String template, Map<String, String> values) {
        try (InputStream in = requireNonNull(Templates.class.getResourceAsStream("/templates/" + template + ".txt"))) {
            return NAME.matcher(new String(in.readAllBytes(), UTF_8))
                    .replaceAll(
                            name -> Matcher.quoteReplacement(requireNonNull(values.get(name.group(1)), name.group())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
