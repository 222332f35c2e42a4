package dev.plinth.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Message;
import com.pulumi.core.Output;
import com.pulumi.resources.CustomResource;
import dev.plinth.runtime.Inputs;
import dev.plinth.runtime.KindModule;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleInput;
import dev.plinth.runtime.provider.Providers;
import dev.plinth.runtime.sandbox.PackageSimulation;
import dev.plinth.runtime.sandbox.Simulation;
import dev.plinth.runtime.sdk.Sdk;
import dev.plinth.testkit.fixture.LampOutputs;
import dev.plinth.testkit.fixture.LampSpec;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The checks that ask the sandbox's simulations, on a kind that sends its watts in different ways. */
class SimulatedChecksTest {
    private static final String PASSES = "";
    private static final String SCHEMA = """
            {"name": "lamps", "resources": {
              "lamps:index:Socket": {"properties": {"volts": {"type": "integer"}, "address": {"type": "string"}}},
              "lamps:index:Lamp": {"inputProperties": {"power": {"type": "array", "items": {"$ref": "#/types/Draw"}}}}},
             "types": {"Draw": {"properties": {"watts": {"type": "integer", "willReplaceOnChanges": true}}}}}""";

    @TempDir
    Path folder;

    private List<Simulation> simulations = List.of();

    @BeforeEach
    void writeAnExample() throws IOException {
        Files.writeString(
                folder.resolve("desk.yaml"),
                "apiVersion: plinth.dev/v1\nkind: Lamp\nmetadata: {name: desk}\nspec: {colour: white}");
    }

    @Test
    void aFieldThatWaitsForAnOutputHasAnEffect() {
        assertThat(effect((socket, watts) -> socket.address().applyValue(address -> address + watts)))
                .isEqualTo(PASSES);
        assertThat(effect((socket, watts) -> socket.id().applyValue(id -> id + watts)))
                .isEqualTo(PASSES);
        assertThat(effect((socket, watts) -> socket.fuse().applyValue(fuse -> fuse.orElse(0) + watts)))
                .isEqualTo(PASSES);
    }

    @Test
    void anUntypedOutputTakesItsTypeFromTheSchema() throws IOException {
        BiFunction<Socket, Integer, Object> amperes =
                (socket, watts) -> socket.volts().applyValue(volts -> watts / volts);
        assertThat(effect(amperes)).contains("cannot tell whether spec.watts is used", "fails on made-up outputs");

        keepTheSchema();
        assertThat(effect(amperes)).isEqualTo(PASSES);
    }

    @Test
    void anIgnoredFieldStillFails() {
        assertThat(effect((socket, watts) -> socket.address().applyValue(address -> address + 40)))
                .startsWith("spec.watts has no effect");
    }

    @Test
    void itSaysWhereItCannotTell() {
        assertThat(effect((socket, watts) -> Sdk.<String>unknown().applyValue(text -> text + watts)))
                .contains("cannot tell", "stay unknown");

        AtomicInteger runs = new AtomicInteger();
        assertThat(effect((socket, watts) -> socket.id().applyValue(id -> runs.incrementAndGet())))
                .contains("cannot tell", "each plan differs");
    }

    @Test
    void aMarkOfTheSchemaWantsOneInTheProto() throws IOException {
        BiFunction<Socket, Integer, Object> nested = (socket, watts) -> List.of(Map.of("watts", watts));
        assertThat(marks(nested)).isEqualTo(PASSES);

        keepTheSchema();
        assertThat(marks(nested)).contains("spec.watts has no mark", "[power.watts]");
    }

    private void keepTheSchema() throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("META-INF/plinth")).resolve("schemas.txt"), "lamps.json");
        Files.writeString(folder.resolve("lamps.json"), SCHEMA);
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            simulations = List.copyOf(PackageSimulation.in(loader, List.of()).values());
        }
    }

    private String effect(BiFunction<Socket, Integer, Object> power) {
        return failure(new EffectCheck(simulations)::check, power);
    }

    private String marks(BiFunction<Socket, Integer, Object> power) {
        return failure(new MarkCheck(simulations, new Providers(List.of()))::check, power);
    }

    private String failure(BiConsumer<Slot, List<Example>> check, BiFunction<Socket, Integer, Object> power) {
        Slot watts = Slot.in("spec", LampSpec.getDescriptor()).stream()
                .filter(slot -> slot.path().equals("spec.watts"))
                .findFirst()
                .orElseThrow();
        List<Example> examples = List.of(new Example(new PluggedLamp(power), folder.resolve("desk.yaml")));
        Throwable failure = catchThrowable(() -> check.accept(watts, examples));
        return failure instanceof AssertionError ? failure.getMessage() : failure == null ? PASSES : failure.toString();
    }

    private record PluggedLamp(BiFunction<Socket, Integer, Object> power) implements KindModule {
        @Override
        public Map<String, Output<?>> deploy(ModuleContext context, ModuleInput input) {
            Lamp.Provider provider = context.provider(Lamp.Provider.class, "", Lamp.Provider::new);
            Socket socket = new Socket("socket", context.options(provider).build());
            int watts = ((LampSpec) input.manifest().spec()).getWatts();
            CustomResource lamp = new CustomResource(
                    "lamps:index:Lamp",
                    "lamp",
                    Inputs.of(Map.of("power", power.apply(socket, watts))),
                    context.options(provider).build());
            return Map.of("id", lamp.id());
        }

        @Override
        public String name() {
            return "Lamp";
        }

        @Override
        public String provider() {
            return "lamps";
        }

        @Override
        public List<String> aliases() {
            return List.of();
        }

        @Override
        public Message spec() {
            return LampSpec.getDefaultInstance();
        }

        @Override
        public Descriptor outputs() {
            return LampOutputs.getDescriptor();
        }

        @Override
        public Optional<Message> providerConfig() {
            return Optional.empty();
        }
    }
}
