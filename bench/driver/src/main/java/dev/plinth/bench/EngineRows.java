package dev.plinth.bench;

import dev.plinth.bench.Lab.Job;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Yaml;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The measurements on the real engine. Providers are simulated for both sides, so that only the programs differ. */
record EngineRows(Lab lab) {
    private static final int STACKS = 100;
    private static final String MODULE = "modules/kubernetes/namespace/target/module.jar";
    private static final String MANIFEST =
            "apiVersion: plinth.dev/v1\nkind: KubernetesNamespace\nmetadata: {name: %s}\nspec: {name: %<s, labels: {team: shop}}\n";

    List<Row> preview() throws IOException {
        project("module", "module", MODULE);
        project("plain", "plain", "bench/plain/target/plain.jar");
        lab.write("module/input.yaml", MANIFEST.formatted("shop"));
        lab.output(shell(
                "for p in module plain; do pulumi -C $p stack init dev; pulumi -C $p up --yes --skip-preview; done"));
        Function<String, Job> preview = folder -> shell("pulumi -C " + folder + " preview --expect-no-changes");
        return List.of(Row.slowerByAtMost(
                1,
                "`pulumi preview` of one module",
                "A handwritten program",
                lab.medians(Lab.RUNS, preview.apply("module"), preview.apply("plain"))));
    }

    /** Each is run once, since it is the sum of many stacks. */
    List<Row> stacks() throws IOException {
        for (int i = 0; i < STACKS; i++) {
            String name = "team-" + i;
            lab.write("shop/" + name + ".yaml", MANIFEST.formatted(name));
            lab.write("loop/" + name + "/input.yaml", MANIFEST.formatted(name));
            project("loop/" + name, "shop.KubernetesNamespace." + name, MODULE);
            if (i < STACKS / 10) {
                lab.write("stall/" + name + ".yaml", MANIFEST.formatted("stall-" + i));
            }
        }
        lab.output(
                shell(
                        "cd shop; git init -q; git add -A; git -c user.name=bench -c user.email=bench@example.org commit -qm all"));
        Lab.Cost few = lab.once(Job.of(0, lab.plinth(), "up", "--sandbox", "--yes", "stall"));
        Lab.Cost many = lab.once(Job.of(0, lab.plinth(), "up", "--sandbox", "--yes", "shop"));
        double all = lab.once(Job.of(0, lab.plinth(), "preview", "--sandbox", "shop"))
                .seconds();
        double loop = lab.once(
                        shell("for p in loop/*; do pulumi -C $p preview --stack default --expect-no-changes; done"))
                .seconds();
        lab.write("shop/team-0.yaml", MANIFEST.formatted("team-0").replace("team: shop", "team: blog"));
        double changed =
                lab.medians(3, Job.of(0, lab.plinth(), "preview", "--sandbox", "--changed-since", "HEAD", "shop"))[0];
        return List.of(
                Row.fasterBy(
                        4, "`preview` of 100 unchanged stacks", "A loop of `pulumi preview`", new double[] {all, loop}),
                Row.fasterBy(15, "`preview --changed-since`, one of 100 changed", "The full preview", new double[] {
                    changed, all
                }),
                Row.slowerByAtMost(11, "`up` of 100 new stacks", "10 new stacks", new double[] {
                            many.seconds(), few.seconds()
                        })
                        .within(many.megabytes()));
    }

    private void project(String folder, String name, String jar) throws IOException {
        Object options = Map.of("binary", lab.checkout().resolve(jar).toString());
        lab.write(
                folder + "/Pulumi.yaml",
                Yaml.write(Json.object("name", name, "runtime", Json.object("name", "java", "options", options))));
    }

    private Job shell(String script) {
        return new Job(0, List.of("env", "STACK_INPUT_FILE=input.yaml", "sh", "-ec", script), true);
    }
}
