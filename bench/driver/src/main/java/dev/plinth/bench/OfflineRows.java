package dev.plinth.bench;

import static java.util.Objects.requireNonNull;

import dev.plinth.bench.Lab.Job;
import dev.plinth.core.syntax.Data;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The measurements that need no Pulumi. */
record OfflineRows(Lab lab) {
    private static final int MANY = 50_000;

    List<Row> bulk() throws IOException {
        Set<String> planted = new Corpus(lab).writeMixed("mixed", MANY);
        for (Object kind : Data.listAt(json(Job.of(0, lab.plinth(), "kinds", "--format", "json")), "kinds")) {
            String name = Data.textAt(kind, "name");
            lab.write(
                    "schemas/" + name.toLowerCase(Locale.ROOT) + ".json",
                    lab.output(Job.of(0, lab.plinth(), "schema", name)));
        }
        Job ours = lab.validating("mixed");
        Job peer = Job.of(
                1,
                lab.checkout().resolve(".tools/bin/kubeconform"),
                "-strict",
                "-output",
                "json",
                "-n",
                Math.max(4, Runtime.getRuntime().availableProcessors()),
                "-schema-location",
                "schemas/{{.ResourceKind}}.json",
                "mixed");
        Set<String> refused = lab.refusedIn("mixed");
        Set<String> peerRefused = Data.listAt(json(peer), "resources").stream()
                .map(resource -> Data.textAt(resource, "filename"))
                .collect(Collectors.toSet());
        boolean agree = refused.equals(planted) && peerRefused.equals(planted);
        long megabytes = lab.once(ours).megabytes();
        return List.of(Row.slowerByAtMost(
                        1, "Validate 50,000 mixed manifests", "kubeconform", lab.medians(Lab.RUNS, ours, peer))
                .and(
                        agree
                                ? "the same " + planted.size() + " refused"
                                : refused.size() + " and " + peerRefused.size() + " refused of " + planted.size(),
                        "same verdicts",
                        agree)
                .within(megabytes));
    }

    List<Row> scaling() throws IOException {
        new Corpus(lab).writeLinked("few", MANY / 10);
        new Corpus(lab).writeLinked("many", MANY);
        Function<String, Job> validate =
                folder -> Job.of(0, lab.plinth(), "validate", "--strict", "--env", "prod", folder);
        return List.of(Row.slowerByAtMost(
                10,
                "Validate 50,000 with references and an environment",
                "5,000 of them",
                lab.medians(Lab.RUNS, validate.apply("many"), validate.apply("few"))));
    }

    List<Row> cold() throws IOException {
        try (InputStream code = requireNonNull(Empty.class.getResourceAsStream("Empty.class"))) {
            Files.write(lab.write("empty/dev/plinth/bench/Empty.class", ""), code.readAllBytes());
        }
        Path manifest = lab.write(
                "one/cluster.yaml",
                Files.readString(
                        lab.checkout().resolve("modules/digitalocean/kubernetes-cluster/examples/minimal.yaml")));
        double[] medians = lab.medians(
                21,
                Job.of(0, System.getProperty("java.home") + "/bin/java", "-cp", "empty", Empty.class.getName()),
                Job.of(0, lab.plinth(), "validate", manifest),
                Job.of(0, lab.plinth(), "plan", manifest));
        return List.of(
                Row.slowerByAtMost(
                        12, "Validate one manifest, cold", "An empty JVM", new double[] {medians[1], medians[0]}),
                Row.slowerByAtMost(
                        25, "Plan one manifest, cold", "An empty JVM", new double[] {medians[2], medians[0]}));
    }

    private @Nullable Object json(Job job) throws IOException {
        return Data.parse("out.json", lab.output(job));
    }
}
