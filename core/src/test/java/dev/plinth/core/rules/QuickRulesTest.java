package dev.plinth.core.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.core.diagnostic.Excerpt;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The kinds' own tests compare the two evaluators on every input; these are the cases that they might not reach. */
class QuickRulesTest {
    private static Object evaluate(String expression, Object value) {
        return CelParser.compile(expression).evaluate(new Trail().slots(value, ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 + 2 * 3 == 7 && 7 - 2 - 1 == 4",
                "!(true || false && false) == false",
                "(1 > 2 ? 'a' : 2 > 1 ? 'b' : 'c') == 'b'",
                "[1, 2, 3].filter(n, n % 2 == 1).map(n, n * 2) == [2, 6]",
                "[[1], [2]].all(l, l.exists(n, n in [1, 2])) && ![].exists(n, true)",
                "size(this) == 2 && this.startsWith('a') && 'it\\'s' + \"\" == \"it's\"",
                "'%s of %s'.format([1u, ['a', 'b']]) == '1 of [a, b]'",
                "'10.0.0.0/8'.isIpPrefix(4, true) && !'10.0.0.1/8'.isIpPrefix(true) && '10.0.0.1/8'.isIpPrefix() && !'010.0.0.1'.isIp(4)"
            })
    void followsCel(String expression) {
        assertThat(evaluate(expression, "a\uD83D\uDE00")).isEqualTo(true);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.5 > 1.0",
                "now > now",
                "1u - 2u == 0u",
                "'::1'.isIp()",
                "'a b'.isUri()",
                "r'a' == 'a'",
                "'\\x41' == 'A'",
                "{'a': 1}.a == 1",
                "[1].exists_one(n, true)"
            })
    void standsAsideWhereItIsNotSure(String expression) {
        assertThatThrownBy(() -> evaluate(expression, "")).isInstanceOf(Undecided.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "^a$",
                "^.+$",
                "^\\s*$",
                "^[[:alpha:]]+$",
                "^[a&&b]$",
                "^a{,2}$",
                "(?i)^k$",
                "^(a+)+$",
                "^([a-z]|-)*$",
                "\\bb",
                "^[]a]$",
                "^\\w-[\\w-]$"
            })
    void aPatternMeansWhatItDoesInRe2(String pattern) {
        for (String text : List.of(
                "",
                "a",
                "a\n",
                "\r",
                "\u000B",
                "&",
                ":",
                "]",
                "a{,2}",
                "\u212A",
                "K",
                "éb",
                "a-b",
                "a".repeat(60) + "!",
                "a".repeat(50_000))) {
            assertThat(Regex.of(pattern).isFoundIn(text))
                    .as("%s", Excerpt.quote(text))
                    .isEqualTo(com.google.re2j.Pattern.compile(pattern)
                            .matcher(text)
                            .find());
        }
    }
}
