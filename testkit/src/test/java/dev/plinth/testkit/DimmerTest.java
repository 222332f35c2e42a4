package dev.plinth.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Message;
import com.pulumi.core.Output;
import com.pulumi.resources.CustomResource;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.Exports;
import dev.plinth.runtime.Inputs;
import dev.plinth.runtime.KindModule;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleInput;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.testkit.fixture.DimmerOutputs;
import dev.plinth.testkit.fixture.DimmerSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** A deprecated kind with times, wrappers and a rule of its author's own. */
@SuppressWarnings("deprecation")
class DimmerTest {
    private record Dimmer(String name, String provider, List<String> aliases) implements KindModule {
        @Override
        public Map<String, Output<?>> deploy(ModuleContext context, ModuleInput input) {
            DimmerSpec spec = (DimmerSpec) input.manifest().spec();
            var unused = new CustomResource(
                    "lamps:index:Dimmer",
                    input.prefix() + "dimmer",
                    Inputs.of(Map.of("settings", spec)),
                    context.options(context.provider(Lamp.Provider.class, "", Lamp.Provider::new))
                            .build());
            return Map.of("fade", Exports.plain(Output.of(spec.getFade())));
        }

        @Override
        public Message spec() {
            return DimmerSpec.getDefaultInstance();
        }

        @Override
        public Descriptor outputs() {
            return DimmerOutputs.getDescriptor();
        }

        @Override
        public Optional<Message> providerConfig() {
            return Optional.empty();
        }
    }

    private static final Dimmer KIND = new Dimmer("Dimmer", "lamps", List.of());

    @TestFactory
    Stream<DynamicNode> passesEveryCheck(@TempDir Path folder) throws IOException {
        Files.writeString(
                Files.createDirectory(folder.resolve("examples")).resolve("hall.yaml"),
                "apiVersion: plinth.dev/v1\nkind: Dimmer\nmetadata: {name: hall}\nspec: {room: hall}");
        return new KindChecks(KIND, folder, true).all();
    }

    @Test
    void eachOfItsRulesIsChecked() {
        assertThat(new RuleCheck(DimmerSpec.getDescriptor()).rules())
                .extracting(RuleCheck.Declared::code)
                .contains("rule.one_word", "rule.duration.not_in", "rule.timestamp.lt_now", "rule.uint32.lte");
    }

    @Test
    void inputsAndOutputsHaveTheJsonForms() {
        Plan plan = Trial.ofSpec(KIND, "{room: hall, fade: 1.5s, levels: {night: 0}, smooth: false}")
                .plan();
        assertThat(Json.compact(plan.resource("dimmer").input("settings")))
                .isEqualTo("{\"fade\":\"1.500s\",\"levels\":{\"night\":0},\"room\":\"hall\",\"smooth\":false}");
        assertThat(plan.outputs()).isEqualTo(Map.of("fade", "1.500s"));
    }
}
