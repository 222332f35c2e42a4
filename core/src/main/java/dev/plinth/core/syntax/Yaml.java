package dev.plinth.core.syntax;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Present;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.events.DocumentEndEvent;
import org.snakeyaml.engine.v2.events.DocumentStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ImplicitTuple;
import org.snakeyaml.engine.v2.events.MappingEndEvent;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceEndEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;
import org.snakeyaml.engine.v2.events.StreamEndEvent;
import org.snakeyaml.engine.v2.events.StreamStartEvent;

/** Writes plain data as YAML that means the same to YAML 1.1 readers, such as Helm, and to YAML 1.2 readers. */
public final class Yaml {
    private static final Pattern SAFE = Pattern.compile("[A-Za-z/][\\w./@=+:-]*+(?<!:)|[0-9]+(?:m|[KMGTP]i)");
    private static final Pattern TYPED_WORD = Pattern.compile("(?i)y|n|yes|no|on|off|true|false|null");
    private static final DumpSettings SETTINGS = DumpSettings.builder()
            .setSplitLines(false)
            .setIndicatorIndent(2)
            .setIndentWithIndicator(true)
            .build();

    private Yaml() {}

    /** One document, with a final line break. */
    public static String write(@Nullable Object data) {
        List<Event> events = new ArrayList<>(
                List.of(new StreamStartEvent(), new DocumentStartEvent(false, Optional.empty(), Map.of())));
        add(events, data);
        events.addAll(List.of(new DocumentEndEvent(false), new StreamEndEvent()));
        return new Present(SETTINGS).emitToString(events.iterator());
    }

    private static void add(List<Event> events, @Nullable Object data) {
        if (data instanceof Map<?, ?> map) {
            events.add(new MappingStartEvent(Optional.empty(), Optional.empty(), true, FlowStyle.BLOCK));
            map.forEach((key, value) -> {
                add(events, String.valueOf(key));
                add(events, value);
            });
            events.add(new MappingEndEvent());
        } else if (data instanceof Collection<?> list) {
            events.add(new SequenceStartEvent(Optional.empty(), Optional.empty(), true, FlowStyle.BLOCK));
            list.forEach(item -> add(events, item));
            events.add(new SequenceEndEvent());
        } else if (data instanceof Number number) {
            events.add(scalar(Data.numberText(number), ScalarStyle.PLAIN));
        } else if (data == null || data instanceof Boolean) {
            events.add(scalar(String.valueOf(data), ScalarStyle.PLAIN));
        } else {
            events.add(scalar(data.toString(), styleOf(data.toString())));
        }
    }

    private static ScalarStyle styleOf(String text) {
        if (SAFE.matcher(text).matches() && !TYPED_WORD.matcher(text).matches()) {
            return ScalarStyle.PLAIN;
        }
        boolean lines = text.endsWith("\n") && !text.endsWith("\n\n") && !Character.isWhitespace(text.charAt(0));
        boolean ascii = text.chars().allMatch(c -> c == '\n' || (c >= ' ' && c <= '~'));
        return lines && ascii ? ScalarStyle.LITERAL : ScalarStyle.DOUBLE_QUOTED;
    }

    private static Event scalar(String text, ScalarStyle style) {
        return new ScalarEvent(Optional.empty(), Optional.empty(), new ImplicitTuple(true, true), text, style);
    }
}
