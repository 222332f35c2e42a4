package dev.plinth.cli;

import dev.plinth.core.project.Graph;
import dev.plinth.core.syntax.Yaml;
import dev.plinth.deploy.Deployer;
import dev.plinth.deploy.StackResult;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.plan.Plan;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code plinth outputs}. */
@Command(
        name = "outputs",
        description = "Print the outputs of the deployed stacks, and of the instances of blueprints.")
final class OutputsCommand extends StackCommand {
    @Option(
            names = "--show-secrets",
            description = "Print secret outputs in the clear. One that has expired is renewed first.")
    private boolean showSecrets;

    @Override
    Result run(Deployer deployer, Graph graph) {
        Map<String, Object> byLabel = new LinkedHashMap<>();
        List<Object> data = new ArrayList<>();
        Map<StackId, Map<String, @Nullable Object>> all = new LinkedHashMap<>(deployer.outputs(showSecrets));
        all.putAll(new InstanceOutputs(project().name(), graph, all, showSecrets).all());
        all.forEach((stack, outputs) -> {
            outputs.replaceAll(
                    (name, value) -> showSecrets && value instanceof Plan.Hidden hidden ? hidden.value() : value);
            byLabel.put(deployer.label(stack), outputs);
            Map<String, @Nullable Object> entry = StackResult.identify(stack);
            entry.put("outputs", outputs);
            data.add(entry);
        });
        String ifNone = deployer.setAside().isEmpty() ? "Nothing is deployed.\n" : "";
        return new Result(byLabel.isEmpty() ? ifNone : Yaml.write(byLabel), "results", data);
    }
}
