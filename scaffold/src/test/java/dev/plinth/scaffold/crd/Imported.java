package dev.plinth.scaffold.crd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.source.Source;
import dev.plinth.scaffold.imports.KindPlace;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What an import makes of one CRD. */
record Imported(Map<String, String> files, List<Diagnostic> warnings) {
    private static final KindPlace PLACE = KindPlace.of("acme", "kubernetes", "kiln", "KubernetesKiln");

    /** With the content of the object's schema, on line 11. */
    static String crd(String schema) {
        return """
                apiVersion: apiextensions.k8s.io/v1
                kind: CustomResourceDefinition
                spec:
                  group: example.org
                  scope: Namespaced
                  names: {kind: Kiln, plural: kilns}
                  versions:
                    - name: v1
                      served: true
                      storage: true
                      schema: {openAPIV3Schema: {type: object, %s}}
                """.formatted(schema.replace('\n', ' '));
    }

    /** With the content of its spec's schema. */
    static Imported ofSpec(String schema) {
        return of(crd("properties: {spec: {type: object, " + schema + "}}"));
    }

    static Imported of(String crd) {
        Diagnostics problems = new Diagnostics();
        List<Definition> found = CrdFile.read(Source.of("crd.yaml", crd), problems);
        assertThat(problems.sorted()).isEmpty();
        return new Imported(found.get(0).files(PLACE, Map.of(), problems), problems.sorted());
    }

    String proto() {
        return files.get(PLACE.protoFile());
    }

    String module() {
        return files.get(PLACE.moduleSource("Resources"));
    }

    /** The declaration of one field on one line, without the options' prefixes. */
    String field(String name) {
        return Pattern.compile("(?ms)^ *([\\w.<>, ]+ " + name + ") = \\d+(.*?);$")
                .matcher(proto())
                .results()
                .map(found -> found.group(1) + found.group(2))
                .findFirst()
                .orElseThrow()
                .replaceAll("\\((buf.validate|plinth.v1).field\\)\\.", "")
                .replaceAll("\\s+", " ")
                .replace("[ ", "[")
                .replace(" ]", "]");
    }

    List<String> messages() {
        return warnings.stream().map(Diagnostic::message).toList();
    }
}
