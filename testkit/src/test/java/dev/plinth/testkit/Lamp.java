package dev.plinth.testkit;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Message;
import com.pulumi.core.Output;
import com.pulumi.resources.CustomResource;
import com.pulumi.resources.CustomResourceOptions;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.Exports;
import dev.plinth.runtime.Inputs;
import dev.plinth.runtime.KindModule;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleInput;
import dev.plinth.runtime.ModuleLocals;
import dev.plinth.runtime.PinnedProvider;
import dev.plinth.testkit.fixture.LampOutputs;
import dev.plinth.testkit.fixture.LampSpec;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A kind with one deliberate fault, or with none. */
record Lamp(Fault fault) implements KindModule {
    enum Fault {
        NONE,
        IGNORES_A_FIELD,
        IGNORES_A_FIELD_IN_A_LIST,
        LEAKS_ITS_SECRET,
        HARD_CODES_A_NAME,
        FORGETS_ITS_PROVIDER,
        REGISTERS_NOTHING,
        THROWS_WITH_ITS_SECRET,
        THROWS_LATER
    }

    static final class Provider extends PinnedProvider {
        Provider() {
            super("lamps", "1.0.0", "lamps", Inputs.of(Map.of()));
        }
    }

    @Override
    public Map<String, Output<?>> deploy(ModuleContext context, ModuleInput input) {
        ModuleLocals locals = new ModuleLocals(input) {};
        LampSpec spec = (LampSpec) input.manifest().spec();
        Provider provider = context.provider(Provider.class, "", Provider::new);
        if (fault == Fault.THROWS_WITH_ITS_SECRET) {
            throw new IllegalStateException(
                    "cannot use " + locals.reveal(spec.getPin()).text().orElseThrow());
        }
        if (fault == Fault.REGISTERS_NOTHING) {
            return Map.of();
        }
        CustomResource lamp = new CustomResource(
                "lamps:index:Lamp",
                fault == Fault.HARD_CODES_A_NAME ? "lamp" : locals.resourceName("lamp"),
                Inputs.of(Json.object(
                        "colour",
                                fault == Fault.THROWS_LATER
                                        ? Output.of(spec.getColour()).applyValue(Integer::valueOf)
                                        : spec.getColour(),
                        "watts", fault == Fault.IGNORES_A_FIELD ? 40L : spec.getWatts(),
                        "pin",
                                fault == Fault.LEAKS_ITS_SECRET
                                        ? locals.reveal(spec.getPin()).text().orElseThrow()
                                        : locals.resolve(spec.getPin()),
                        "bulbs",
                                spec.getBulbsList().stream()
                                        .map(bulb -> fault == Fault.IGNORES_A_FIELD_IN_A_LIST ? bulb.getName() : bulb)
                                        .toList(),
                        "shade", null)),
                fault == Fault.FORGETS_ITS_PROVIDER
                        ? CustomResourceOptions.Empty
                        : context.options(provider).build());
        return Map.of("id", Exports.plain(lamp.id()));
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
