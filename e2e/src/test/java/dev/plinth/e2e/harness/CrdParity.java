package dev.plinth.e2e.harness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.testkit.Trial;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Gives the same objects to a kind that was imported from a CRD, and to the API server for a dry run. */
public final class CrdParity {
    /** Where the two differ in a way that an import does not allow. */
    public final List<String> faults = new ArrayList<>();
    /** How many objects came to each end. */
    public final Map<String, Integer> counts = new TreeMap<>();

    private final ControlPlane cluster;
    private final Kind kind;
    private final List<String> listed;
    /** What the API server says of each CEL rule that the import did not list. */
    private final List<String> translated;

    private final Map<String, Object> header;
    private final boolean namespaced;
    private final boolean isSpec;
    private final Object schema;
    private final String address;

    /** Installs the CRD. The warnings are the import's. */
    public CrdParity(ControlPlane cluster, Object crd, Kind kind, List<Diagnostic> warnings) {
        Object version = Data.listAt(crd, "spec", "versions").stream()
                .filter(each -> Boolean.TRUE.equals(Data.at(each, "storage")))
                .findFirst()
                .orElseThrow();
        String apiVersion = Data.textAt(crd, "spec", "group") + "/" + Data.textAt(version, "name");
        Map<String, Object> root = Data.mapAt(version, "schema", "openAPIV3Schema");
        this.cluster = cluster;
        this.kind = kind;
        this.listed = warnings.stream()
                .filter(warning -> warning.message().startsWith(Data.textAt(crd, "spec", "names", "kind") + " "))
                .map(Diagnostic::path)
                .toList();
        this.translated = rulesIn(root)
                .filter(rule -> warnings.stream().noneMatch(warning -> quotes(warning, Data.textAt(rule, "rule"))))
                .map(rule -> Data.textAt(rule, Data.at(rule, "message") == null ? "rule" : "message"))
                .toList();
        this.header = Json.object(
                "apiVersion",
                apiVersion,
                "kind",
                Data.at(crd, "spec", "names", "kind"),
                "metadata",
                Map.of("name", "trial"));
        this.namespaced = Data.textAt(crd, "spec", "scope").equals("Namespaced");
        this.isSpec = Set.of("apiVersion", "kind", "metadata", "spec", "status")
                .containsAll(Data.mapAt(root, "properties").keySet());
        this.schema = isSpec ? Data.at(root, "properties", "spec") : root;
        this.address = "/apis/" + apiVersion + (namespaced ? "/namespaces/default/" : "/")
                + Data.textAt(crd, "spec", "names", "plural");
        HttpResponse<String> answer =
                cluster.send("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", Json.compact(crd));
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(201);
        Scratch.waitUntil(() -> cluster.send("GET", address, "").statusCode() == 200, () -> address);
    }

    private static Stream<?> rulesIn(Object schema) {
        return Stream.concat(
                Data.listAt(schema, "x-kubernetes-validations").stream(),
                Data.mapAt(schema).values().stream().flatMap(CrdParity::rulesIn));
    }

    private static boolean quotes(Diagnostic warning, String rule) {
        String line = rule.replaceAll("\\s+", " ").strip();
        return warning.message().contains("`" + line.substring(0, Math.min(line.length(), 150)));
    }

    /** Compares the object and some mutations of it. True if the API server accepts the object itself. */
    public boolean compare(Object object, Mutations mutations, int times) {
        Map<String, Object> fields = isSpec ? Data.mapAt(object, "spec") : Data.mapAt(object);
        if (!isSpec) {
            fields.keySet().removeAll(header.keySet());
        }
        Object last = fields;
        for (int i = 0; i < times; i++) {
            // Changes add up for as long as the object stays valid.
            Object changed = mutations.of(last, schema);
            last = compare(Data.mapAt(changed)) && i % 4 != 3 ? changed : fields;
        }
        return compare(fields);
    }

    private boolean compare(Map<String, Object> fields) {
        Map<String, Object> object = Data.mapAt(header);
        object.putAll(isSpec ? Map.of("spec", fields) : fields);
        Object theirs = dryRun(object);
        Trial ours = Trial.of(kind, manifest(fields));
        if (!ours.isValid()) {
            count(isRefusal(theirs) ? "both refuse" : "only Plinth refuses");
            if (!isRefusal(theirs)) {
                faults.add("only Plinth refuses " + Json.compact(fields) + ": " + ours.summary());
            }
            return !isRefusal(theirs);
        }
        Object sent = dryRun(ours.plan().resources().stream()
                .map(resource -> resource.inputs())
                .filter(inputs -> header.get("kind").equals(inputs.get("kind")))
                .findFirst()
                .orElseThrow());
        if (isRefusal(sent)) {
            count("only the API server refuses");
            List<?> causes = Data.listAt(sent, "details", "causes");
            if (causes.isEmpty() || !causes.stream().allMatch(this::isListed)) {
                faults.add("not listed, of " + Json.compact(fields) + ": " + Data.textAt(sent, "message"));
            }
        } else {
            count(isRefusal(theirs) ? "Plinth sends a valid form" : "both accept");
            if (!isRefusal(theirs) && !essence(theirs, schema).equals(essence(sent, schema))) {
                faults.add("of " + Json.compact(fields) + ", another object is stored: " + Json.compact(sent));
            }
        }
        return !isRefusal(theirs);
    }

    private String manifest(Map<String, Object> fields) {
        Map<String, Object> spec = Data.mapAt(fields);
        Map.of("namespace", "ownNamespace", "targetCluster", "ownTargetCluster").forEach((key, own) -> {
            if (spec.containsKey(key)) {
                spec.put(own, spec.remove(key));
            }
        });
        if (namespaced) {
            spec.put("namespace", "default");
        }
        return Json.compact(Json.object(
                "apiVersion", "plinth.dev/v1", "kind", kind.name(), "metadata", header.get("metadata"), "spec", spec));
    }

    private Object dryRun(Object object) {
        return Data.parse(
                "answer.json",
                cluster.send("POST", address + "?dryRun=All&fieldValidation=Strict", Json.compact(object))
                        .body());
    }

    private static boolean isRefusal(Object answer) {
        return Data.textAt(answer, "kind").equals("Status");
    }

    /** An alternative's failure has no field, and names its path in the message. */
    private boolean isListed(Object cause) {
        String message = Data.textAt(cause, "message");
        String field = Data.textAt(cause, "field").replace("<nil>", "");
        String path = (field.isEmpty() ? message.replaceFirst("(?s).*?\"([^\"]+)\" must.*|.*", "$1") : field)
                .replaceAll("\\[[0-9]+]", "[]");
        if (translated.stream().anyMatch(message::endsWith)) {
            return false;
        }
        // A rule of the spec does not excuse all that is in it.
        return message.contains("rules were not checked")
                || listed.stream()
                        .anyMatch(place -> path.equals(place)
                                || (place.contains(".")
                                        && (path.startsWith(place + ".") || path.startsWith(place + "["))));
    }

    private Object essence(Object stored, Object schema) {
        Map<String, Object> object = Data.mapAt(stored);
        object.remove("metadata");
        return withoutBlanks(isSpec ? object.get("spec") : object, schema);
    }

    /** Plinth sends no null, and no empty list or map that is optional. */
    private static Object withoutBlanks(Object value, Object schema) {
        if (value instanceof List<?> items) {
            return items.stream()
                    .map(item -> withoutBlanks(item, Data.at(schema, "items")))
                    .toList();
        }
        if (!(value instanceof Map)) {
            return value;
        }
        Map<String, Object> object = Data.mapAt(value);
        Data.mapAt(schema, "properties").forEach((key, inner) -> {
            Object held = object.get(key);
            boolean empty =
                    List.of().equals(held) || (Map.of().equals(held) && Data.at(inner, "additionalProperties") != null);
            if (held == null
                    || empty
                    || (Data.at(inner, "nullable") != null && held.equals(Data.at(inner, "default")))) {
                object.remove(key);
            } else {
                object.put(key, withoutBlanks(held, inner));
            }
        });
        return object;
    }

    private void count(String end) {
        counts.merge(end, 1, Integer::sum);
    }
}
