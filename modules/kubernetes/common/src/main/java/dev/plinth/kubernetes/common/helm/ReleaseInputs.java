package dev.plinth.kubernetes.common.helm;

import static java.util.Objects.requireNonNullElse;

import dev.plinth.core.syntax.Data;
import dev.plinth.kubernetes.common.LocalChart;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.plan.PropertyChanges;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The inputs of a release, as a module gives them or a stack has them. */
record ReleaseInputs(Map<String, @Nullable Object> data) {
    String name() {
        return text("name");
    }

    String namespace() {
        return text("namespace");
    }

    /** A name, an OCI address or a path. */
    String chart() {
        return text("chart");
    }

    String version() {
        return text("version");
    }

    boolean isOci() {
        return chart().startsWith("oci://");
    }

    String chartName() {
        return chart().substring(chart().lastIndexOf('/') + 1);
    }

    String repository() {
        return isOci() ? chart().substring(0, chart().lastIndexOf('/')) : text("repositoryOpts", "repo");
    }

    String username() {
        return text("repositoryOpts", "username");
    }

    String password() {
        return text("repositoryOpts", "password");
    }

    /** Present for a local chart. */
    Optional<String> digest() {
        return Optional.of(text("description"))
                .filter(text -> text.startsWith(LocalChart.DESCRIPTION))
                .map(text -> text.substring(LocalChart.DESCRIPTION.length()));
    }

    /** With their secrets marked. */
    Object values() {
        return requireNonNullElse(data.get("values"), Map.of());
    }

    /** As the provider hands them to Helm. */
    ReleaseInputs withoutNulls() {
        return with("values", withoutNulls(values()));
    }

    static @Nullable Object withoutNulls(@Nullable Object values) {
        if (values instanceof Plan.Hidden hidden) {
            return new Plan.Hidden(withoutNulls(hidden.value()));
        }
        if (!(values instanceof Map)) {
            return values;
        }
        Map<String, @Nullable Object> object = Data.mapAt(values);
        object.values().removeIf(Objects::isNull);
        object.replaceAll((key, value) -> withoutNulls(value));
        return object;
    }

    long timeoutSeconds() {
        return data.get("timeout") instanceof Long seconds ? seconds : 0;
    }

    ReleaseInputs with(String input, @Nullable Object value) {
        Map<String, @Nullable Object> copy = Data.mapAt(data);
        copy.put(input, value);
        return new ReleaseInputs(copy);
    }

    private String text(String... steps) {
        return Data.textAt(
                PropertyChanges.revealed(data.get(steps[0])),
                Stream.of(steps).skip(1).toArray());
    }

    /** They hold secrets. */
    @Override
    public String toString() {
        return name();
    }
}
