package dev.plinth.runtime.operation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.plinth.core.diagnostic.UrlLogins;
import dev.plinth.core.project.Change;
import dev.plinth.runtime.plan.WireFormat;
import dev.plinth.runtime.provider.Inside;
import dev.plinth.runtime.provider.StoredResource;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Follows the file to which the engine writes an operation's events. */
final class EventLog {
    private static final Map<String, Change.Action> ACTIONS = Map.of(
            "create",
            Change.Action.CREATE,
            "update",
            Change.Action.UPDATE,
            "replace",
            Change.Action.REPLACE,
            "delete",
            Change.Action.DELETE,
            "create-replacement",
            Change.Action.REPLACE,
            "delete-replaced",
            Change.Action.REPLACE);

    private static final Pattern CHATTER =
            Pattern.compile("using pulumi-\\S+ from|resource plugin \\S+ is expected|Downloading ");

    private final Path file;
    private final Reporter progress;
    private final Map<String, Step> steps = new LinkedHashMap<>();
    private final Map<String, EngineEvent.Metadata> sources = new HashMap<>();
    private final Set<String> errors = new LinkedHashSet<>();
    private final Map<String, Optional<StoredResource>> finished = new HashMap<>();
    private final List<StoredResource> created = new ArrayList<>();
    private long offset;

    EventLog(Path file, Reporter progress) {
        this.file = file;
        this.progress = progress;
    }

    Path file() {
        return file;
    }

    /** By URN, each resource as its finished step left it; nothing where it is gone. */
    Map<String, Optional<StoredResource>> finished() {
        return finished;
    }

    List<Step> steps(PlainInputs plain) {
        return steps.entrySet().stream()
                .map(step -> step.getValue()
                        .with(
                                plain.changedBy(step.getValue(), requireNonNull(sources.get(step.getKey()))),
                                Inside.NOTHING))
                .toList();
    }

    /** Components and providers too, each after what it needs, with the inputs that its provider has checked. */
    List<StoredResource> created(PlainInputs plain) {
        return created.stream().map(plain::withSecrets).toList();
    }

    String errors() {
        return String.join("\n", errors);
    }

    /** Takes in the whole lines that have been added. */
    void poll() {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(offset);
            byte[] added = in.readAllBytes();
            int end = added.length;
            while (end > 0 && added[end - 1] != '\n') {
                end--;
            }
            offset += end;
            for (String line : new String(added, 0, end, UTF_8).lines().toList()) {
                accept(EngineEvent.parse(line));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void accept(EngineEvent event) {
        Optional.ofNullable(event.diagnosticEvent()).ifPresent(this::acceptMessage);
        Optional.ofNullable(event.resourcePreEvent()).ifPresent(start -> {
            start.metadata()
                    .after()
                    .filter(any -> start.metadata().op().equals("create"))
                    .ifPresent(created::add);
            acceptStep(start, " ...");
        });
        Optional.ofNullable(event.resOutputsEvent()).ifPresent(end -> {
            finished.put(end.metadata().urn(), end.metadata().after());
            acceptStep(end, " done");
        });
    }

    private void acceptMessage(EngineEvent.Message event) {
        String message =
                UrlLogins.mask(event.message().replaceAll("<\\{%.*?%}>", "").strip());
        if (event.severity().equals("error") && !message.matches("(update|preview) failed")) {
            errors.add(message);
        } else if (event.severity().matches("info|warning") && !message.isEmpty()) {
            if (event.ephemeral() || CHATTER.matcher(message).lookingAt()) {
                progress.detail(message);
            } else {
                boolean unlabelled = event.severity().equals("warning") && !message.startsWith("warning");
                progress.remark(unlabelled ? "warning: " + message : message);
            }
        }
    }

    private void acceptStep(EngineEvent.StepEvent event, String stage) {
        EngineEvent.Metadata step = event.metadata();
        Change.Action action = ACTIONS.get(step.op());
        if (action == null || !step.isCustom()) {
            return;
        }
        List<String> inputs = Stream.ofNullable(action == Change.Action.REPLACE ? step.keys() : step.diffs())
                .flatMap(List::stream)
                .sorted()
                .toList();
        Step seen = new Step(action, step.type(), WireFormat.nameIn(step.urn()), inputs);
        steps.merge(
                step.urn(),
                seen,
                (earlier, later) -> later.inputs().isEmpty() && later.action() == earlier.action() ? earlier : later);
        // Of a replacement's events, some have only one side.
        sources.merge(
                step.urn(),
                step,
                (earlier, later) -> earlier.old() != null
                                && earlier.now() != null
                                && !earlier.differing().isEmpty()
                        ? earlier
                        : later.now() == null ? earlier : later);
        if (!event.planning() && !seen.isProvider()) {
            progress.detail(step.op() + " " + seen.name() + stage);
        }
    }
}
