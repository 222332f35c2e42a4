package dev.plinth.cli;

import com.google.common.base.Splitter;
import com.google.gson.JsonParseException;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.input.Sources;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackState;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a file that {@code pulumi stack export} wrote. */
final class ExportedState {
    private static final StackId FOREIGN = new StackId("exported", "state");
    private static final Pattern POSITION = Pattern.compile(" at line ([0-9]+) ");
    private static final String HINT = "Make it with `pulumi stack export --file FILE`.";

    private ExportedState() {}

    /** Nothing after an error. No line is quoted, since a state may hold secrets. */
    static Optional<StackState> read(String file, Diagnostics problems) {
        return Sources.read(file, problems).flatMap(source -> {
            source.hide(0, source.text().length());
            try {
                StackState state = StackState.parse(FOREIGN, source.text());
                if (!state.deployed().isEmpty()) {
                    return Optional.of(state);
                }
                problems.error(Code.INVALID_CONTENT, source.at(0), "", "this is no Pulumi state with resources", HINT);
            } catch (JsonParseException e) {
                problems.error(Code.SYNTAX, placeOf(e, source), "", "this is not the JSON of a Pulumi state", HINT);
            }
            return Optional.empty();
        });
    }

    private static Span placeOf(JsonParseException error, Source source) {
        Matcher position = POSITION.matcher(String.valueOf(error.getMessage()));
        int line = position.find() ? Integer.parseInt(position.group(1)) : 1;
        return source.at(Splitter.on('\n')
                .splitToStream(source.text())
                .limit(line - 1L)
                .mapToInt(text -> text.length() + 1)
                .sum());
    }
}
