package dev.plinth.scaffold.crd;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Node;
import dev.plinth.scaffold.imports.Importable;
import dev.plinth.scaffold.imports.KindPlace;
import dev.plinth.scaffold.proto.ProtoNames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One CustomResourceDefinition, at the version that it stores. */
final class Definition implements Importable {
    private static final String API_VERSION = "apiextensions.k8s.io/v1";

    private final Part spec;
    private final Part version;
    /** An import asks twice, and compiling the rules takes long. */
    private final Map<KindPlace, KindFiles> written = new HashMap<>();

    private Definition(Part spec, Part version) {
        this.spec = spec;
        this.version = version;
    }

    /** Empty after an error. */
    static Optional<Definition> of(Part crd, Diagnostics problems) {
        Part apiVersion = crd.at("apiVersion");
        if (apiVersion.exists() && !apiVersion.text().equals(API_VERSION)) {
            problems.error(
                    Code.API_VERSION,
                    apiVersion.node().span(),
                    "apiVersion",
                    "only a CRD of " + API_VERSION + " can be imported",
                    "Kubernetes 1.22 dropped v1beta1. Take the CRD from a later release, or from `kubectl get crd NAME -o yaml`.");
            return Optional.empty();
        }
        Part spec = crd.at("spec");
        List<Part> served = served(spec);
        // A version that is stored but not served takes no requests.
        Optional<Part> version = served.stream()
                .filter(each -> each.at("storage").isTrue())
                .findFirst()
                .or(() -> served.stream().findFirst());
        int errors = problems.errorCount();
        need(spec.at("group"), "spec.group", "[a-z0-9][-a-z0-9.]*", "a domain name", problems);
        need(spec.at("names").at("kind"), "spec.names.kind", "[A-Za-z][-A-Za-z0-9]*", "a type's name", problems);
        need(spec.at("scope"), "spec.scope", "Namespaced|Cluster", "Namespaced or Cluster", problems);
        if (version.isEmpty()) {
            refuse(spec.at("versions"), "spec.versions", "a list with a version that is served", problems);
        } else {
            need(version.get().at("name"), "spec.versions[].name", "[a-z][-a-z0-9]*", "a name such as v1", problems);
            Part schema = version.get().at("schema").at("openAPIV3Schema");
            if (!(schema.node() instanceof Node.Mapping)) {
                refuse(schema, "spec.versions[].schema.openAPIV3Schema", "an object", problems);
            }
        }
        return version.filter(any -> problems.errorCount() == errors).map(chosen -> new Definition(spec, chosen));
    }

    private static List<Part> served(Part spec) {
        return spec.at("versions").items().stream()
                .filter(each -> each.at("served").isTrue())
                .toList();
    }

    private static void need(Part value, String path, String pattern, String wanted, Diagnostics problems) {
        if (!value.text().matches(pattern)) {
            refuse(value, path, wanted, problems);
        }
    }

    private static void refuse(Part value, String path, String wanted, Diagnostics problems) {
        problems.error(
                Code.INVALID_CONTENT,
                value.node().span(),
                path,
                "the CRD's " + path + " must be " + wanted,
                "Give the whole CRD, as it is applied to a cluster.");
    }

    String kind() {
        return spec.at("names").at("kind").text();
    }

    String apiVersion() {
        return spec.at("group").text() + "/" + version.at("name").text();
    }

    boolean isNamespaced() {
        return spec.at("scope").text().equals("Namespaced");
    }

    Schema schema() {
        return new Schema(version.at("schema").at("openAPIV3Schema"), true, false);
    }

    List<Part> otherVersions() {
        return served(spec).stream()
                .map(each -> each.at("name"))
                .filter(name -> !name.text().equals(version.at("name").text()))
                .toList();
    }

    /** As a claim names the type, such as {@code Certificate.cert-manager.io}. */
    @Override
    public String id() {
        return kind() + "." + spec.at("group").text();
    }

    @Override
    public Span span() {
        return spec.at("names").at("kind").node().span();
    }

    @Override
    public String provider() {
        return "kubernetes";
    }

    @Override
    public String kindName() {
        return "Kubernetes" + ProtoNames.pascal(kind());
    }

    @Override
    public String stem() {
        return ProtoNames.snake(kind());
    }

    @Override
    public String factsFile(KindPlace place) {
        return place.folder() + "/crd.json";
    }

    @Override
    public Map<String, @Nullable Object> facts() {
        return Json.object(
                "apiVersion", apiVersion(),
                "kind", kind(),
                "scope", spec.at("scope").text(),
                "otherVersions", otherVersions().stream().map(Part::text).toList(),
                "schema", schema().facts());
    }

    @Override
    public Map<String, String> files(KindPlace place, Map<String, String> kinds, Diagnostics problems) {
        KindFiles kind = written.computeIfAbsent(place, any -> new KindFiles(this, place));
        kind.report(problems);
        return kind.files();
    }
}
