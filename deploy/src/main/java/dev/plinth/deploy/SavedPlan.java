package dev.plinth.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.Secrets;
import dev.plinth.core.project.Graph;
import dev.plinth.core.schema.Values;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Documents;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.operation.Step;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.provider.TargetId;
import dev.plinth.v1.Secret;
import java.security.GeneralSecurityException;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * A plan as a file, to be applied on another machine. Applying it means previewing again and finding the same. The file
 * holds masked changes and digests of masked data. All that may be secret goes into one salted, slow digest, the seal.
 */
public final class SavedPlan {
    private static final long FORMAT = 1;
    private static final int SEAL_ROUNDS = 600_000;
    private static final String AGAIN = "Nothing was changed. Make a new plan with `plinth preview --out`.";

    /** The options that shape a plan. {@code only} is absent where it covers every manifest. */
    public record Scope(Optional<List<String>> only, boolean refresh, boolean prune) {}

    private final Map<String, @Nullable Object> data;
    private final Span place;

    private SavedPlan(Map<String, @Nullable Object> data, Span place) {
        this.data = data;
        this.place = place;
    }

    /** What stands in the file until the preview has succeeded, so that no older plan is left there. */
    public static String unfinished() {
        return Json.pretty(Json.object("plinthPlan", FORMAT, "complete", false));
    }

    public static boolean isOne(String text) {
        return text.contains("\"plinthPlan\"");
    }

    /** Nothing after an error. */
    public static Optional<SavedPlan> read(Source source, Diagnostics problems) {
        int errors = problems.errorCount();
        Object parsed = Documents.parseOne(source, problems).map(Data::of).orElse(null);
        if (problems.errorCount() > errors) {
            return Optional.empty();
        }
        Span place = source.at(0);
        if (!(Data.at(parsed, "plinthPlan") instanceof Long format)) {
            problems.error(
                    Code.INVALID_CONTENT,
                    place,
                    "",
                    "this is not a saved plan",
                    "`plinth preview --out FILE` writes one.");
        } else if (format != FORMAT) {
            stale(place, "another release of Plinth wrote it", problems);
        } else if (!Boolean.TRUE.equals(Data.at(parsed, "complete"))) {
            stale(place, "the preview that wrote it failed", problems);
        }
        return problems.errorCount() > errors
                ? Optional.empty()
                : Optional.of(new SavedPlan(Data.mapAt(parsed), place));
    }

    public Scope scope() {
        return new Scope(
                Optional.of(Data.listAt(data, "stacks").stream()
                                .map(SavedPlan::nameOf)
                                .toList())
                        .filter(any -> !Boolean.TRUE.equals(data.get("whole"))),
                Boolean.TRUE.equals(data.get("refresh")),
                Boolean.TRUE.equals(data.get("prune")));
    }

    static String write(Session session, DeploymentPlan plan, Scope scope) {
        Map<String, @Nullable Object> data = describe(session, plan);
        String salt = UUID.randomUUID().toString();
        data.putAll(Json.object(
                "whole",
                scope.only().isEmpty(),
                "refresh",
                scope.refresh(),
                "prune",
                scope.prune(),
                "salt",
                salt,
                "seal",
                seal(session, plan, salt)));
        return Json.pretty(data);
    }

    /** Reports each manifest that is not the plan's. It needs no engine, so it can come first. */
    public void checkInput(String project, Graph graph, Diagnostics problems) {
        if (!project.equals(data.get("project"))) {
            stale(
                    place,
                    "it is for the project " + Excerpt.quote(Data.textAt(data, "project")) + ", not for " + project,
                    problems);
            return;
        }
        Map<String, @Nullable Object> planned = Data.mapAt(data, "inputs");
        for (Manifest manifest : graph.order()) {
            Object digest = planned.remove(StackSelector.fullNameOf(manifest));
            if (!inputDigest(manifest).equals(digest)) {
                stale(
                        manifest.spanOf(Manifest.NAME),
                        StackSelector.fullNameOf(manifest)
                                + (digest == null ? " was not among its manifests" : " has changed since"),
                        problems);
            }
        }
        planned.keySet()
                .forEach(gone -> stale(
                        place, "it has " + Excerpt.quote(gone) + ", which is not among these manifests", problems));
    }

    /** Reports what differs between the file and today's previews. */
    void check(Session session, DeploymentPlan today) {
        Diagnostics problems = session.problems();
        int errors = problems.errorCount();
        Map<String, @Nullable Object> now = Data.mapAt(Data.parse("plan.json", Json.compact(describe(session, today))));
        if (!Objects.equals(data.get("sandbox"), now.get("sandbox"))) {
            stale(place, "only one of the plan and this run is in the sandbox", problems);
            return;
        }
        Map<String, Object> planned = new LinkedHashMap<>();
        Data.listAt(data, "stacks").forEach(stack -> planned.put(nameOf(stack), stack));
        for (int i = 0; i < today.updates().size(); i++) {
            StackResult preview = today.updates().get(i).preview();
            Object stack = Data.at(now, "stacks", i);
            Object saved = planned.remove(nameOf(stack));
            if (preview.succeeded()) {
                differenceOf(saved, stack)
                        .ifPresent(reason -> stale(session.spanOf(preview.stack()), reason, problems));
            }
        }
        planned.keySet().forEach(name -> stale(place, "this run leaves out " + Excerpt.quote(name), problems));
        boolean previewed = today.previews().stream().allMatch(StackResult::succeeded);
        if (today.applicable() && !Objects.equals(data.get("removals"), now.get("removals"))) {
            stale(place, "the stacks to prune, or their resources, are not the same", problems);
        }
        if (previewed
                && problems.errorCount() == errors
                && !seal(session, today, Data.textAt(data, "salt")).equals(data.get("seal"))) {
            stale(place, "a secret, a referenced file or a chart has changed since", problems);
        }
    }

    private static Optional<String> differenceOf(@Nullable Object saved, @Nullable Object now) {
        if (saved == null) {
            return Optional.of("it leaves out " + nameOf(now));
        }
        return Stream.of(
                        Map.entry("state", "the state of %s has changed since"),
                        Map.entry("targets", "%s would go to another account or cluster"),
                        Map.entry(
                                "changes",
                                "%s would have other changes, as after another deployment, or an edit of a referenced file or a chart"))
                .filter(part -> !Objects.equals(Data.at(saved, part.getKey()), Data.at(now, part.getKey())))
                .map(part -> part.getValue().replace("%s", nameOf(now)))
                .findFirst();
    }

    private static Map<String, @Nullable Object> describe(Session session, DeploymentPlan plan) {
        Map<String, String> inputs = new TreeMap<>();
        session.graph()
                .order()
                .forEach(manifest -> inputs.put(StackSelector.fullNameOf(manifest), inputDigest(manifest)));
        return Json.object(
                "plinthPlan",
                FORMAT,
                "complete",
                true,
                "project",
                session.projectName(),
                "sandbox",
                session.isSandbox(),
                "inputs",
                inputs,
                "stacks",
                plan.updates().stream()
                        .map(update -> {
                            Map<String, @Nullable Object> stack = describe(update.preview());
                            stack.put(
                                    "state",
                                    update.preview().succeeded()
                                            ? maskedDigest(session.open(
                                                            update.preview().stack())
                                                    .content())
                                            : "");
                            stack.put(
                                    "targets",
                                    update.targets().values().stream()
                                            .map(TargetId::id)
                                            .distinct()
                                            .sorted()
                                            .toList());
                            return stack;
                        })
                        .toList(),
                "removals",
                plan.removalPreviews().stream()
                        .sorted(Comparator.comparing(removal -> removal.stack().toString()))
                        .map(SavedPlan::describe)
                        .toList());
    }

    /** Steps come in the order that they happened to finish in. A provider's settings depend on the machine. */
    private static Map<String, @Nullable Object> describe(StackResult preview) {
        Map<String, @Nullable Object> stack = StackResult.identify(preview.stack());
        stack.put(
                "changes",
                preview.steps().stream()
                        .filter(step -> !step.isProvider())
                        .sorted(Comparator.comparing(Step::name).thenComparing(Step::type))
                        .map(Step::toData)
                        .toList());
        return stack;
    }

    private static String inputDigest(Manifest manifest) {
        return maskedDigest(manifest.toDataWithTarget());
    }

    private static String maskedDigest(Object content) {
        return Hashing.sha256()
                .hashString(Json.compact(PropertyChanges.masked(content)), UTF_8)
                .toString();
    }

    /** The credentials in {@code providerConfig} stay out, since each job may have its own. */
    private static String seal(Session session, DeploymentPlan plan, String salt) {
        Map<String, Object> sealed = new TreeMap<>();
        for (StackResult preview : plan.previews()) {
            Manifest manifest = session.manifest(preview.stack()).orElseThrow();
            Secrets secrets = new DeploymentBuilder(session).secrets(manifest, new Diagnostics());
            Map<String, Object> texts = new TreeMap<>();
            Values.in(manifest.spec(), Manifest.SPEC).stream()
                    .filter(found -> found.value() instanceof Secret || found.isLiteralSecret())
                    .forEach(found -> texts.put(
                            found.path().toString(),
                            found.value() instanceof Secret secret ? secrets.text(secret) : found.value()));
            sealed.put(
                    StackSelector.fullNameOf(manifest),
                    List.of(
                            manifest.toDataWithTarget(),
                            texts,
                            session.files(preview.stack()).digests(),
                            session.open(preview.stack()).content()));
        }
        String content = Hashing.sha256()
                .hashString(Json.compact(PropertyChanges.revealed(sealed)), UTF_8)
                .toString();
        try {
            return HexFormat.of()
                    .formatHex(SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                            .generateSecret(new PBEKeySpec(
                                    content.toCharArray(), ("plinth " + salt).getBytes(UTF_8), SEAL_ROUNDS, 256))
                            .getEncoded());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every JDK has PBKDF2", e);
        }
    }

    private static String nameOf(@Nullable Object stack) {
        return Data.textAt(stack, "kind") + "/" + Data.textAt(stack, "name") + "@" + Data.textAt(stack, "env");
    }

    private static void stale(Span place, String reason, Diagnostics problems) {
        problems.error(Code.STALE_PLAN, place, "", "the plan is stale: " + reason, AGAIN);
    }
}
