package dev.plinth.core;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Message;
import dev.plinth.core.fixture.ChartToolSpec;
import dev.plinth.core.fixture.FileToolSpec;
import dev.plinth.core.fixture.WidgetOutputs;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import java.util.List;
import java.util.Optional;

/** A kind with a version: one comes as a chart, and one as files and needs the first. */
record Tool(String name, Message spec) implements Kind {
    static final Kinds KINDS = new Kinds(List.of(
            new Tool("KubernetesChartTool", ChartToolSpec.getDefaultInstance()),
            new Tool("KubernetesFileTool", FileToolSpec.getDefaultInstance()),
            new Widget()));

    static String manifest(String kind, String name, String spec) {
        return "---\napiVersion: plinth.dev/v1\nkind: Kubernetes%sTool\nmetadata: {name: %s}\nspec: {%s}\n"
                .formatted(kind, name, spec);
    }

    @Override
    public String provider() {
        return "kubernetes";
    }

    @Override
    public List<String> aliases() {
        return List.of();
    }

    @Override
    public Descriptor outputs() {
        return WidgetOutputs.getDescriptor();
    }

    @Override
    public Optional<Message> providerConfig() {
        return Optional.empty();
    }
}
