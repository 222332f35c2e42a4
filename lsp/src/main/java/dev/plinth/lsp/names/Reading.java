package dev.plinth.lsp.names;

import dev.plinth.core.expression.Mistake;
import dev.plinth.core.expression.NameChain;
import dev.plinth.core.expression.Template;
import dev.plinth.core.source.Limits;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How to read a key or a text that has names in it. {@code defines} is true where they are given, and not referred to. */
public record Reading(Namespace names, Syntax syntax, boolean defines) {
    private static final Pattern PATH_STEP = Pattern.compile("(?<![\\w\\[-])[A-Za-z_][\\w-]*+");
    private static final Pattern SLASHED_STEP = Pattern.compile("[^/]++");

    /** How the names are set apart. */
    public enum Syntax {
        /** The whole text is one. */
        NAME,
        /** As in {@code Kind/name}. */
        SLASHED,
        /** As in {@code spec.pools[0].size}. */
        PATH,
        CEL,
        /** A text with CEL in braces. */
        TEMPLATE
    }

    public boolean isCel() {
        return syntax == Syntax.CEL || syntax == Syntax.TEMPLATE;
    }

    /** One for each name of the text, with those that it is a member of. Its offsets are the text's. */
    public List<NameChain> chainsIn(String text) {
        return switch (syntax) {
            case NAME -> List.of(new NameChain(List.of(new NameChain.Step(text, 0))));
            case SLASHED -> chainsOf(SLASHED_STEP, text);
            case PATH -> chainsOf(PATH_STEP, text);
            case CEL -> chainsInCel(text, 0).toList();
            case TEMPLATE -> {
                try {
                    yield Template.split(text).stream()
                            .filter(Template.Part::isCel)
                            .flatMap(part -> chainsInCel(part.text(), part.start()))
                            .toList();
                } catch (Mistake e) {
                    yield List.of();
                }
            }
        };
    }

    private static Stream<NameChain> chainsInCel(String cel, int start) {
        return cel.length() > Limits.FORMULA_CHARS
                ? Stream.empty()
                : NameChain.in(cel).stream()
                        .map(chain -> new NameChain(chain.steps().stream()
                                .map(step -> new NameChain.Step(step.name(), start + step.start()))
                                .toList()));
    }

    private static List<NameChain> chainsOf(Pattern step, String text) {
        List<NameChain.Step> steps = step.matcher(text)
                .results()
                .limit(Limits.NESTING)
                .map(found -> new NameChain.Step(found.group(), found.start()))
                .toList();
        return IntStream.rangeClosed(1, steps.size())
                .mapToObj(count -> new NameChain(steps.subList(0, count)))
                .toList();
    }
}
