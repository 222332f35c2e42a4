package dev.plinth.aws.common;

import com.google.protobuf.Descriptors.FieldDescriptor;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.manifest.Findings;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.Values;
import dev.plinth.v1.ReferenceTarget;
import dev.plinth.v1.StringOrRef;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Checks that a field which refers to an AWS kind gets the sort of thing that its {@code refers_to} names. */
public final class AwsReferences {
    private static final String KEY = "key_arn";

    /** {@code prefix} starts such an id, if any does. {@code outputs} matches the names of the built-in outputs that hold one. */
    private record Sort(String what, String prefix, String outputs) {}

    /** By the output that the field reads by default. */
    private static final Map<String, Sort> SORTS = Map.ofEntries(
            Map.entry("vpc_id", new Sort("the id of a VPC", "vpc-", "vpc_ids?")),
            Map.entry("subnet_id", new Sort("the id of a subnet", "subnet-", "subnet_id")),
            Map.entry(
                    "security_group_id",
                    new Sort("the id of a security group", "sg-", ".*(security_group(_ids?)?|sg_id)")),
            Map.entry("route_table_id", new Sort("the id of a route table", "rtb-", ".*route_table_id")),
            Map.entry("allocation_id", new Sort("the id of an Elastic IP", "eipalloc-", "allocation_id")),
            Map.entry("zone_id", new Sort("the id of a hosted zone", "", "zone_id")),
            Map.entry("role_arn", new Sort("the ARN of a role", "", ".*role_arns?")),
            Map.entry("provider_arn", new Sort("the ARN of an OIDC provider", "", "provider_arn")),
            Map.entry("queue_arn", new Sort("the ARN of a queue", "", "queue_arn")),
            Map.entry("log_group_name", new Sort("the name of a log group", "", "log_group_name")),
            Map.entry(KEY, new Sort("a KMS key", "", "key_arn|key_id|alias_name")));

    /** An id, an ARN, an address or a range. Any other text may be a placeholder, which still plans. */
    private static final Pattern SOMETHING_ELSE = Pattern.compile(
            "(vpc|subnet|sg|rtb|eipalloc|igw|nat|eni|pl|i)-[0-9a-f]+|arn:.*|[0-9.]{7,}(/[0-9]+)?|[0-9a-f]*:[0-9a-f:]+/[0-9]+");

    private AwsReferences() {}

    public static void check(Findings findings) {
        for (Values.Found found : findings.manifest().values()) {
            ReferenceTarget wanted = found.property().options().getRefersTo();
            Sort sort = SORTS.get(wanted.getOutput());
            if (sort == null || !wanted.getKind().startsWith("Aws") || !(found.value() instanceof StringOrRef value)) {
                continue;
            }
            String path = found.path().toString();
            if (value.hasValueFrom()) {
                findings.onceLinked((neighbours, linked) -> neighbours
                        .manifestOf(value)
                        .ifPresent(other -> {
                            checkOutput(
                                    new Link(Link.Type.VALUE, path, value.getValueFrom()), other, wanted, sort, linked);
                            if (wanted.getOutput().equals(KEY)) {
                                checkKey(other, path, linked);
                            }
                        }));
            } else if (findings.isKnown(path)) {
                checkId(value.getValue(), wanted, sort, path, findings);
            }
        }
    }

    /** A key must be in the region of what it encrypts. */
    static void checkKeyRegions(AwsRegional basics, Findings findings) {
        for (Values.Found found : findings.manifest().values()) {
            String path = found.path().toString();
            if (found.value() instanceof StringOrRef key
                    && found.property().options().getRefersTo().getOutput().equals(KEY)
                    && !found.property().options().getUnconfined()
                    && findings.isKnown(path)) {
                LiteralArns.requireSameRegion(key, path, basics, findings);
            }
        }
    }

    private static void checkId(String id, ReferenceTarget wanted, Sort sort, String path, Findings findings) {
        // Another account's security group is written ACCOUNT/ID.
        if (id.replaceFirst("^[\\w-]+/(?=sg-)", "").startsWith(sort.prefix())) {
            return;
        }
        String message = "this is not " + sort.what() + ", which starts with " + sort.prefix();
        String hint = "Give such an id, or refer to an " + wanted.getKind() + " with {valueFrom: {name: NAME}}.";
        if (SOMETHING_ELSE.matcher(id).matches()) {
            findings.error(path, message, hint);
        } else {
            findings.warning(path, message, hint);
        }
    }

    /** What the outputs of another owner's kind hold is not known. */
    private static void checkOutput(Link link, Manifest other, ReferenceTarget wanted, Sort sort, Findings findings) {
        List<Object> steps = link.steps();
        if (!other.kind().owner().equals("plinth") || !link.readsOutput() || steps.size() < 2) {
            return;
        }
        other.kind().outputs().getFields().stream()
                .filter(output -> List.of(output.getName(), output.getJsonName())
                        .contains(steps.get(1).toString()))
                .map(FieldDescriptor::getName)
                .findFirst()
                .filter(output -> !other.kind().name().startsWith("Aws") || !output.matches(sort.outputs()))
                .ifPresent(output -> findings.error(
                        link.path(),
                        output + " of " + other.id() + " is not " + sort.what() + " at AWS",
                        "Refer to " + wanted.getOutput() + " of an " + wanted.getKind()
                                + ", which needs neither kind nor fieldPath."));
    }

    private static void checkKey(Manifest key, String path, Findings findings) {
        if (key.kind().name().equals("AwsKmsKey")) {
            known(key, "keySpec")
                    .filter(sort -> !sort.equals("symmetric"))
                    .ifPresent(sort -> findings.error(
                            path,
                            "AWS encrypts only with a symmetric key, and the keySpec of " + key.id() + " is "
                                    + Excerpt.quote(sort),
                            "Refer to a key with no keySpec."));
        }
    }

    /** A field of another manifest's spec as text, unless it waits for an output. */
    static Optional<String> known(Manifest other, String field) {
        return Optional.ofNullable(Values.toData(other.spec()).get(field))
                .filter(any -> new Findings(other, new Diagnostics()).isKnown("spec." + field))
                .map(Object::toString);
    }
}
