package dev.plinth.scaffold.schema;

import com.google.common.base.Ascii;
import dev.plinth.core.syntax.Data;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The part of a schema's description that suits a comment: what comes before its examples, without Pulumi's markup. */
final class Descriptions {
    private static final int LONGEST = 1_000;
    private static final Pattern END =
            Pattern.compile("\\{\\{% examples|<!--Start PulumiCodeChooser|^#+ |^```", Pattern.MULTILINE);

    private Descriptions() {}

    static String of(@Nullable Object entry, String key, String otherwise) {
        String text = END.split(Data.textAt(entry, key), 2)[0]
                .replaceAll("</?span\\b(?:\"[^\"]*+\"|[^\">])*+>", "")
                .replaceAll("(?U)[\\s\\p{C}]+", " ")
                .strip();
        return text.isEmpty() ? otherwise : Ascii.truncate(text, LONGEST, "...");
    }
}
