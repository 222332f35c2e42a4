package dev.plinth.bench;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import dev.plinth.bench.Lab.Job;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Yaml;
import dev.plinth.runtime.plan.MachineJson;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What blueprints and policies add to the cost of the manifests that they lead to. */
record BlueprintRows(Lab lab) {
    private static final int INSTANCES = 1_000;
    private static final int TEAMS = 20;
    private static final String BLUEPRINT = "examples/platform/blueprints/web-service.yaml";

    private static final String NAMESPACE = """
            apiVersion: plinth.dev/v1
            kind: KubernetesNamespace
            metadata: {name: team-%1$d}
            spec: {name: team-%1$d, podSecurityStandard: restricted}
            """;
    private static final String INSTANCE = """
            apiVersion: plinth.dev/v1
            kind: WebService
            metadata: {name: app-%1$d, labels: {team: team-%2$d}}
            spec:
              namespace: {valueFrom: {name: team-%2$d}}
              image: images.example/app-%1$d
              release: 1.%1$d.0
              replicas: %3$d
              metrics: false
              migration: [migrate]
              jobs:
                nightly: {schedule: "%4$d 2 * * *", args: [export]}
            """;

    private static final String SERVICE = "KubernetesDeployment";
    private static final String JOBS = "KubernetesJob,KubernetesCronJob";
    private static final String ALL = SERVICE + "," + JOBS;

    /** Each is its kinds, its expression and perhaps its {@code each}. Every one is asked about every instance or its children. */
    private static final List<List<String>> RULES = List.of(
            List.of("WebService", "spec.replicas <= 10"),
            List.of("WebService", "size(spec.jobs) <= 5"),
            List.of("*", "size(name) <= 40"),
            List.of(ALL, "'team' in metadata.labels"),
            List.of(ALL, "spec.pod.restricted"),
            List.of(ALL, "spec.namespace != 'default' && !spec.namespace.startsWith('kube-')"),
            List.of(
                    SERVICE,
                    "manifests.KubernetesNamespace.exists(n, n.spec.name == spec.namespace && n.spec.podSecurityStandard == 'restricted')"),
            List.of(SERVICE, "spec.availability.minReplicas >= 2"),
            List.of(SERVICE, "spec.availability.podDisruptionBudget.enabled"),
            List.of(SERVICE, "spec.container.app.image.tag.matches('^[0-9]+[.][0-9]+[.][0-9]+')"),
            List.of(SERVICE, "spec.container.app.image.repo.startsWith('images.example/')"),
            List.of(SERVICE, "has(spec.container.app.resources.limits.memory)"),
            List.of(SERVICE, "has(spec.container.app.readinessProbe) && has(spec.container.app.livenessProbe)"),
            List.of(SERVICE, "item.containerPort >= 1024", "spec.container.app.ports"),
            List.of(JOBS, "spec.image.tag.matches('^[0-9]+[.][0-9]+[.][0-9]+')"),
            List.of(JOBS, "spec.image.repo.startsWith('images.example/')"),
            List.of(JOBS, "has(spec.resources.requests.cpu) && has(spec.resources.limits.memory)"),
            List.of(JOBS, "!item.contains('password')", "spec.args"),
            List.of("KubernetesJob", "spec.backoffLimit <= 3"),
            List.of("KubernetesCronJob", "!spec.schedule.startsWith('*')"));

    List<Row> instances(int runs) throws IOException {
        writeInstances("instances");
        int manifests = writeChildren("instances", "written");
        Job ours = Job.of(0, lab.plinth(), "validate", "--strict", "instances");
        String report = lab.output(ours);
        if (manifests != 3 * INSTANCES + TEAMS || !report.contains(RULES.size() + " policy rules")) {
            throw new IOException("the corpus has " + manifests + " manifests, and validate says: " + report);
        }
        return List.of(Row.slowerByAtMost(
                2,
                "Validate 1,000 instances with " + RULES.size() + " rules",
                "Their 3,000 children written out",
                lab.medians(runs, ours, Job.of(0, lab.plinth(), "validate", "--strict", "written"))));
    }

    private void writeInstances(String folder) throws IOException {
        lab.write(folder + "/plinth.yaml", "name: services\n");
        lab.write(folder + "/blueprint.yaml", Files.readString(lab.checkout().resolve(BLUEPRINT)));
        lab.write(folder + "/policy.yaml", policy());
        for (int team = 0; team < TEAMS; team++) {
            lab.write(folder + "/team-" + team + "/namespace.yaml", NAMESPACE.formatted(team));
        }
        for (int i = 0; i < INSTANCES; i++) {
            lab.write(
                    folder + "/team-" + i % TEAMS + "/app-" + i + ".yaml",
                    INSTANCE.formatted(i, i % TEAMS, 2 + i % 3, i % 60));
        }
    }

    private static String policy() {
        List<Object> rules = new ArrayList<>();
        for (List<String> parts : RULES) {
            Map<String, @Nullable Object> rule = Json.object(
                    "id",
                    "rule-" + rules.size(),
                    "kinds",
                    List.of(parts.get(0).split(",", -1)),
                    "expression",
                    parts.get(1),
                    "message",
                    "must hold");
            if (parts.size() > 2) {
                rule.put("each", parts.get(2));
            }
            rules.add(rule);
        }
        return Yaml.write(Json.object(
                "apiVersion",
                "plinth.dev/v1",
                "kind",
                "Policy",
                "metadata",
                Map.of("name", "services"),
                "spec",
                Map.of("rules", rules)));
    }

    /** As {@code plinth build} prints them, with one instance's to a file. Gives their number. */
    private int writeChildren(String from, String folder) throws IOException {
        List<?> manifests = Data.listAt(
                MachineJson.parse(lab.output(Job.of(0, lab.plinth(), "build", "--format", "json", from))), "manifests");
        Map<String, String> files =
                manifests.stream().collect(groupingBy(BlueprintRows::fileOf, mapping(Yaml::write, joining("---\n"))));
        lab.write(folder + "/plinth.yaml", "name: services\n");
        for (Map.Entry<String, String> file : files.entrySet()) {
            lab.write(folder + "/" + file.getKey(), file.getValue());
        }
        return manifests.size();
    }

    private static String fileOf(Object manifest) {
        String owner = Data.textAt(manifest, "metadata", "ownedBy");
        return owner.isEmpty()
                ? Data.textAt(manifest, "metadata", "name") + "/namespace.yaml"
                : Data.textAt(manifest, "metadata", "labels", "team") + "/" + owner.replaceFirst(".*/", "") + ".yaml";
    }
}
