package dev.plinth.scaffold.crd;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.syntax.Json;
import dev.plinth.generator.model.Templates;
import dev.plinth.scaffold.imports.KindPlace;
import dev.plinth.scaffold.proto.ProtoField;
import dev.plinth.scaffold.proto.ProtoFile;
import dev.plinth.scaffold.proto.ProtoMessage;
import dev.plinth.scaffold.proto.ProtoNames;
import dev.plinth.scaffold.proto.ProtoOption;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The proto, the module and the test of one CRD's kind. */
final class KindFiles {
    private final Definition crd;
    private final KindPlace place;
    private final Body body;
    private final Map<String, String> files = new LinkedHashMap<>();
    private final List<Diagnostic> warnings;

    KindFiles(Definition crd, KindPlace place) {
        this.crd = crd;
        this.place = place;
        this.body = new Body(crd.schema(), crd.isNamespaced());
        this.warnings = write();
    }

    /** None if it cannot become a kind. */
    Map<String, String> files() {
        return files;
    }

    void report(Diagnostics problems) {
        warnings.forEach(problems::add);
    }

    private List<Diagnostic> write() {
        Omissions omissions = new Omissions(crd.kind());
        Rules rules = new Rules(body, omissions);
        ProtoMessage spec = spec();
        try {
            spec.nested().addAll(Messages.of(body, rules, spec.name()));
            Rehearsal.complete(spec.nested(), rules);
        } catch (Inexpressible e) {
            return List.of(Diagnostic.warning(
                    Code.NOT_IMPORTED,
                    crd.span(),
                    "",
                    crd.id() + " is not imported: " + e.reason(),
                    "Deploy its objects with a KubernetesManifest."));
        }
        for (Part version : crd.otherVersions()) {
            omissions.add(
                    spec,
                    "",
                    version,
                    "the version " + version.text() + " has no kind",
                    "Write manifests for " + crd.apiVersion() + ". The API server converts between the two.");
        }
        ProtoFile proto = new ProtoFile(
                place.protoPackage(),
                "Imported from the CRD of " + crd.kind() + ", " + crd.apiVersion() + ". It is yours to edit.",
                List.of("plinth/kubernetes/v1/placement.proto"),
                List.of(spec, outputs()));
        files.put(place.protoFile(), proto.text());
        files.put(
                place.moduleSource("Resources"),
                Templates.fill(crd.isNamespaced() ? "crd/Namespaced.java" : "crd/ClusterWide.java", values()));
        files.put(
                place.folder() + "/src/test/java/" + place.javaPackage().replace('.', '/') + "/" + place.name()
                        + "Test.java",
                Templates.fill("crd/Test.java", values()));
        return omissions.warnings();
    }

    private ProtoMessage spec() {
        ProtoMessage spec =
                new ProtoMessage(place.name() + "Spec", crd.schema().summary("An object of " + crd.id() + "."));
        spec.options()
                .add(new ProtoOption(
                        place.kindOption().name(),
                        Json.object("module_names", ProtoNames.snake(place.name()), "main_resources", "object")));
        Map<String, Object> claim = new LinkedHashMap<>();
        claim.put("what", crd.id());
        claim.put("field", "object_name");
        claim.put("name", "this.object_name != '' ? this.object_name : name");
        if (crd.isNamespaced()) {
            claim.put("within", "namespace");
        }
        claim.put("provider", crd.provider());
        spec.options().add(new ProtoOption("(plinth.v1.owns)", claim));
        List<ProtoOption> inline = List.of(ProtoOption.plinth("inline", true));
        spec.fields()
                .add(
                        crd.isNamespaced()
                                ? new ProtoField(
                                        "placement", "plinth.kubernetes.v1.Placement", "Where the object goes.", inline)
                                : new ProtoField(
                                        "targetCluster",
                                        "plinth.kubernetes.v1.ClusterSelector",
                                        "The cluster to deploy to.",
                                        List.of()));
        spec.fields().add(objectName());
        spec.fields()
                .add(new ProtoField(
                        "content",
                        Messages.BODY,
                        body.isSpec() ? "The fields of the object's spec." : "The object's top-level fields.",
                        inline));
        return spec;
    }

    private static ProtoField objectName() {
        return new ProtoField(
                "objectName",
                "string",
                "The object's name, where that is not the manifest's.",
                List.of(
                        ProtoOption.rule("string.max_len", 253),
                        ProtoOption.rule(
                                "string.pattern",
                                "^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*)?$"),
                        ProtoOption.plinth("defaults_to_name", true),
                        ProtoOption.plinth("example", "shop.example.org"),
                        ProtoOption.plinth(
                                "destroys",
                                Json.object(
                                        "what",
                                        "the object, and whatever its operator made for it",
                                        "instead",
                                        "Keep the old name in objectName, or deploy a second manifest."))));
    }

    private ProtoMessage outputs() {
        ProtoMessage outputs = new ProtoMessage(place.name() + "Outputs", "What a deployed object tells other stacks.");
        outputs.fields().add(new ProtoField("name", "string", "Its name.", List.of()));
        if (crd.isNamespaced()) {
            outputs.fields()
                    .add(new ProtoField(
                            "namespace",
                            "string",
                            "Its namespace.",
                            List.of(ProtoOption.plinth("repeats", "namespace"))));
        }
        return outputs;
    }

    /** All that goes into Java is a name that {@link Definition} has checked, or a key of letters and separators. */
    private Map<String, String> values() {
        Map<String, String> values = new HashMap<>(Map.of(
                "PACKAGE", place.javaPackage(),
                "KIND", place.name(),
                "FOLDER", place.folder(),
                "API_VERSION", crd.apiVersion(),
                "TYPE", crd.kind(),
                "WITH", body.isSpec() ? "withSpec" : "withFields"));
        values.put(
                "RENAMES",
                body.renamed().entrySet().stream()
                        .map(key -> "\n                .renaming(" + Json.compact(key.getValue()) + ", "
                                + Json.compact(key.getKey()) + ")")
                        .collect(joining()));
        return values;
    }
}
