package dev.plinth.aws.common;

import com.google.protobuf.Struct;
import dev.plinth.core.kind.Verdicts;
import dev.plinth.core.manifest.Findings;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.plan.MachineJson;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A policy in IAM's language. Its field is a {@code google.protobuf.Struct} with the options {@code numbers_as_text} and
 * {@code takes_references}. Keys stay as written, and every value is text, which is how the services give them back.
 */
public final class PolicyDocument {
    static final String VERSION = "2012-10-17";
    static final String FIRST_VERSION = "2008-10-17";

    /** What a policy is attached to, which decides the elements that its statements need. */
    public enum Use {
        /** What a role may do. It names resources and no principal. */
        IDENTITY,
        /** Who may assume a role. It names principals and no resource. */
        TRUST,
        /** Who may use a key, a queue or the like. It names both. */
        RESOURCE
    }

    private final Map<String, @Nullable Object> elements;

    private PolicyDocument(Map<String, @Nullable Object> elements) {
        this.elements = elements;
    }

    /** One with no Version gets the current one: AWS would assume the first, in which variables are plain text. */
    public static PolicyDocument of(Struct written) {
        return withVersion(VERSION, Data.of(written));
    }

    public static PolicyDocument ofStatements(List<? extends Map<String, ?>> statements) {
        return withVersion(VERSION, Json.object("Statement", statements));
    }

    /** For one that a service gave. */
    public static PolicyDocument parse(String json) {
        return withVersion(FIRST_VERSION, MachineJson.parse(json));
    }

    /** The same, with other statements before its own. */
    public PolicyDocument after(List<? extends Map<String, ?>> first) {
        if (first.isEmpty()) {
            return this;
        }
        Map<String, @Nullable Object> joined = toData();
        joined.put(
                "Statement",
                asText(Stream.concat(first.stream(), statements().stream()).toList()));
        return new PolicyDocument(joined);
    }

    /** Also where a lone statement is written with no list around it. */
    public List<Map<String, @Nullable Object>> statements() {
        return each(elements.get("Statement")).stream()
                .map(statement -> Data.mapAt(statement))
                .toList();
    }

    /** If a value in it waits for an output, a plan shows the whole text as unknown. */
    public String toJson() {
        return Json.compact(elements);
    }

    /** As a manifest would have it. */
    public Map<String, @Nullable Object> toData() {
        return Data.mapAt(elements);
    }

    /** Reports what AWS would refuse, each at its own element below {@code path}, and warns of a statement that is open to anyone. */
    public void check(Use use, String path, Findings findings) {
        new PolicyChecks(use, findings).document(elements, FieldPath.parse(path));
    }

    /** For a service's limit on the length of the JSON. */
    public void checkLength(int most, String path, Findings findings) {
        int length = toJson().length();
        if (length > most) {
            findings.error(
                    path,
                    "the policy comes to " + length + " characters, and AWS allows " + most,
                    "Merge its statements, or use wildcards.");
        }
    }

    /** Whether a statement allows something to every AWS account, with no condition that says who or from where. */
    boolean isOpenToAnyone() {
        return statements().stream().anyMatch(Audience::isAnyone);
    }

    /**
     * Stops a change that lets anyone do what not everyone could before.
     *
     * @param effect follows "this change", as in "lets anyone use the queue"
     */
    public static void guardOpening(Struct before, Struct after, String path, String effect, Verdicts verdicts) {
        if (of(after).opensMoreThan(of(before))) {
            verdicts.guard(path, effect, Audience.HOW_TO_NARROW);
        }
    }

    /** The texts of an element that takes one or a list of them. */
    public static List<String> textsAt(Map<String, @Nullable Object> statement, Object... steps) {
        return each(Data.at(statement, steps)).stream().map(String::valueOf).toList();
    }

    /** A denial may be all that keeps an open statement in bounds. */
    boolean opensMoreThan(PolicyDocument before) {
        return isOpenToAnyone()
                && !(before.openActions().containsAll(openActions())
                        && denials().containsAll(before.denials()));
    }

    private List<String> openActions() {
        return statements().stream()
                .filter(Audience::isAnyone)
                .flatMap(statement -> statement.containsKey("NotAction")
                        ? Stream.of("all but " + textsAt(statement, "NotAction"))
                        : textsAt(statement, "Action").stream())
                .toList();
    }

    private List<Map<String, @Nullable Object>> denials() {
        List<Map<String, @Nullable Object>> denials = statements().stream()
                .filter(statement -> "Deny".equals(statement.get("Effect")))
                .toList();
        denials.forEach(statement -> statement.remove("Sid"));
        return denials;
    }

    private static List<?> each(@Nullable Object oneOrList) {
        return oneOrList instanceof List<?> list ? list : oneOrList == null ? List.of() : List.of(oneOrList);
    }

    private static PolicyDocument withVersion(String version, Map<String, @Nullable Object> written) {
        Map<String, @Nullable Object> elements = Json.object("Version", version);
        elements.putAll(Data.mapAt(asText(written)));
        return new PolicyDocument(elements);
    }

    private static @Nullable Object asText(@Nullable Object data) {
        if (data instanceof List<?> list) {
            return list.stream().map(PolicyDocument::asText).toList();
        }
        if (data instanceof Map) {
            Map<String, @Nullable Object> object = Data.mapAt(data);
            object.replaceAll((key, value) -> asText(value));
            return object;
        }
        return data == null ? null : Data.scalarText(data);
    }
}
