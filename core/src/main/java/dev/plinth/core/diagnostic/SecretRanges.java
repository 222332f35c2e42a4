package dev.plinth.core.diagnostic;

import dev.plinth.core.api.Internal;
import dev.plinth.core.source.Source;
import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decides which chars of a quoted line must not be shown. */
@Internal
public final class SecretRanges {
    private static final String SECRET_WORD = "(?:passw(?:or)?d|passphrase|token|secret|credentials?|kube_?config"
            + "|(?:secret|private|api|access|account)[-_]?key|key[-_]?(?:data|base64))";
    private static final Pattern SECRET_NAME = Pattern.compile("(?i)" + SECRET_WORD);

    private static final Pattern SECRET_KEY = Pattern.compile("(?i)" + SECRET_WORD + "$");

    /** A value after a secret-looking key. It covers free-form fields. */
    private static final Pattern LIKELY_SECRET =
            Pattern.compile("(?i)" + SECRET_WORD + "[\"']?\\s*[:=]\\s*+(\"(?:[^\"\\\\]++|\\\\.)*+\"|[^{\\[|>].*)");

    /** Whatever field it was pasted into. */
    private static final Pattern PRIVATE_KEY = Pattern.compile("(?s)(?<=PRIVATE KEY-----).+");

    private static final Pattern KEY = Pattern.compile(
            "(?:^|(?<=[{,]))[\\s\\u00A0-]*+[\"\u201C]?([A-Za-z_][\\w./-]{0,39})[\"\u201D]?:(?=[\\s\"{\\[]|$)");
    private static final Pattern WORDS =
            Pattern.compile("[^\\s\\u00A0{}\\[\\],:\"'\u2018\u2019\u201C\u201D]+(?: +[^\\s{}\\[\\],:\"']+)*+");
    private static final int LOOK_BEHIND = 1_000;

    private SecretRanges() {}

    /** Whether the text holds a word, such as {@code password}, that usually names a secret. */
    public static boolean mentionsSecret(CharSequence text) {
        return SECRET_NAME.matcher(text).find();
    }

    /** The hidden chars between two offsets of a line; bit 0 stands for {@code from}. */
    static BitSet within(Source source, int lineStart, int lineEnd, int from, int to) {
        int base = Math.max(lineStart, from - LOOK_BEHIND);
        String text = source.text().substring(base, Math.min(lineEnd, to + LOOK_BEHIND));
        BitSet hidden = new BitSet();
        if (source.isDistrusted(to)) {
            hideAllButKeys(text, hidden);
        }
        for (Matcher likely = LIKELY_SECRET.matcher(text); likely.find(); ) {
            hidden.set(likely.start(1), likely.end(1));
        }
        for (Matcher key = PRIVATE_KEY.matcher(text); key.find(); ) {
            hidden.set(key.start(), key.end());
        }
        hidden.or(UrlLogins.find(text));
        for (int i = from; i < to; i++) {
            if (source.isHidden(i)) {
                hidden.set(i - base);
            }
        }
        return hidden.get(from - base, to - base);
    }

    static String maskPrivateKey(String text) {
        return PRIVATE_KEY.matcher(text).replaceFirst(Excerpt.MASK);
    }

    private static void hideAllButKeys(String text, BitSet hidden) {
        for (Matcher words = WORDS.matcher(text); words.find(); ) {
            hidden.set(words.start(), words.end());
        }
        for (Matcher key = KEY.matcher(text); key.find(); ) {
            hidden.clear(key.start(), key.end());
        }
    }

    /** Whether a key's name, such as {@code adminPassword}, says that its value is a secret. One such as {@code existingSecret} names an object. */
    public static boolean namesSecret(String key) {
        return SECRET_KEY.matcher(key).find() && !key.matches("(?i)(existing|.*pull|.*tls).*");
    }

    /** The text with the logins of its URLs masked, and each value after a secret-looking key. */
    public static String mask(String text) {
        return LIKELY_SECRET
                .matcher(UrlLogins.mask(text))
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group().substring(0, found.start(1) - found.start()) + Excerpt.MASK));
    }
}
