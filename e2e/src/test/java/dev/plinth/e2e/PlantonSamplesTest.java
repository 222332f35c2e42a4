package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.Cli;
import dev.plinth.e2e.harness.Loaded;
import dev.plinth.e2e.harness.Run;
import dev.plinth.runtime.Planner;
import dev.plinth.testkit.ReferenceData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Project Planton's own samples load, for every kind that both have. A kind joins this by existing. */
class PlantonSamplesTest {
    /** Planton's refusals that say nothing against the file. */
    private static final Pattern QUIRK = Pattern.compile(
            "StringValueOrRef from JSON: \"|values from JSON: map entry|\"nyc1\"|cluster_kind: must be in list|CloudResourceKind from JSON|ip_range_cidr: does not match");

    private static final Map<String, String> CANNOT_DEPLOY = Map.of(
            "DigitalOceanVpc/examples-07.yaml",
            "the provider cannot make a VPC its region's default",
            "KubernetesNamespace/examples-03.yaml",
            "a NetworkPolicy cannot allow egress by domain",
            "KubernetesNamespace/examples-08.yaml",
            "a NetworkPolicy cannot allow egress by domain",
            "KubernetesRookCephCluster/readme-01.yaml",
            "its name is an unfilled placeholder",
            "KubernetesRookCephOperator/readme-01.yaml",
            "its name and its cluster are unfilled placeholders");

    /** Each by itself, since the samples are not one project. */
    @Test
    void eachSampleOfTheCataloguePlansUnlessTheDocsNameIt() throws IOException {
        Path index = ReferenceData.require("samples/planton-catalogue/index.tsv");
        String docs = Files.readString(Run.ROOT.resolve("docs/reference/from-planton.md"));
        List<String> kinds = kinds();
        List<String> files = Files.readAllLines(index).stream()
                .map(line -> line.split("\t", -1)[0])
                .filter(file -> kinds.contains(file.replaceFirst("/.*", "")))
                .toList();

        assertThat(files).isNotEmpty().allSatisfy(file -> {
            Loaded loaded = Loaded.at(index.resolveSibling(file));
            boolean plans = !loaded.problems().hasErrors()
                    && !Planner.plan(loaded.graph(), loaded.problems()).isEmpty();
            assertThat(plans)
                    .as("%s%n%s", file, loaded.report())
                    .isNotEqualTo(docs.contains("`" + file.replace(".yaml", "") + "`"));
        });
    }

    private static List<String> kinds() {
        return Data.listAt(Cli.run("kinds", "--format=json").json(), "kinds").stream()
                .map(kind -> Data.textAt(kind, "name"))
                .toList();
    }

    @Test
    void eachFileThatPlantonAcceptsOrRefusesOnlyByAQuirkIsAccepted() throws IOException {
        Path index = ReferenceData.require("samples/planton/index.tsv");
        List<String> kinds = kinds();
        List<String> files = Files.readAllLines(index).stream()
                .map(line -> line.split("\t", -1))
                .filter(row -> kinds.contains(row[0].replaceFirst("/.*", ""))
                        && (row[1].equals("accepts") || QUIRK.matcher(row[2]).find()))
                .map(row -> row[0])
                .toList();

        Run run = Cli.run(
                index.getParent(),
                Map.of(),
                Stream.concat(Stream.of("validate", "--format=json"), files.stream())
                        .toArray(String[]::new));

        // The samples are not one project, so they may clash.
        Set<String> refused = Data.listAt(run.json(), "diagnostics").stream()
                .filter(problem -> Data.textAt(problem, "severity").equals("error")
                        && !Data.textAt(problem, "code")
                                .matches("duplicate-manifest|two-owners|rule.operator_namespace.not_the_operators"))
                .map(problem -> Data.textAt(problem, "file"))
                .collect(Collectors.toSet());
        assertThat(refused).isEqualTo(CANNOT_DEPLOY.keySet());
        assertThat(files).hasSizeGreaterThan(refused.size());
        System.out.println(
                "Planton's samples: " + (files.size() - refused.size()) + " of " + files.size() + " accepted.");
    }
}
