package dev.plinth.runtime.provider;

import dev.plinth.core.input.Snapshot;
import dev.plinth.core.manifest.Findings;
import dev.plinth.runtime.plan.PropertyChange;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Sees into a type of resource that holds objects of its own, as a Helm release does. The engine sees only the whole. A provider's shared module registers this as a service. */
public interface Contents {
    /** The provider's real plugin, for functions that change nothing. */
    interface Plugin {
        Map<String, @Nullable Object> call(String token, Map<String, @Nullable Object> arguments) throws IOException;
    }

    /** Work for a plugin that has been started. */
    interface PluginWork<T> {
        T with(Plugin plugin) throws IOException;
    }

    /** Starts the plugin with these provider inputs, which takes seconds, for as long as the work lasts. */
    interface Plugins {
        <T> T with(Map<String, @Nullable Object> providerInputs, PluginWork<T> work) throws IOException;
    }

    /**
     * One resource in one run.
     *
     * @param stored absent if it is new
     * @param findings takes warnings
     */
    record Holder(
            Optional<StoredResource> stored,
            RegisteredResource wanted,
            Map<String, String> environment,
            Snapshot files,
            Findings findings,
            Plugins plugins) {
        /** The environment holds secrets. */
        @Override
        public String toString() {
            return wanted.toString();
        }
    }

    /** Follows a resource while the provider changes it. */
    interface Watch extends AutoCloseable {
        /** For after a failure: what held it up, if that was seen. */
        Optional<String> cause();

        @Override
        void close();
    }

    /** The resource's type. */
    String type();

    /** For a resource that the engine would create, or change in these properties. Changes nothing. */
    Inside compare(Holder holder, List<PropertyChange> properties);

    /** The objects that are not as they were deployed. Changes nothing. */
    List<ObjectChange> findDrift(Holder holder) throws IOException;

    /** Puts back these objects, as {@link #findDrift} gave them, and no others. */
    void repair(Holder holder, List<ObjectChange> drifted) throws IOException;

    Watch watch(Holder holder);

    /** Every object that the wanted resource would hold, under the type that it would have as a resource. Its secrets are marked. Changes nothing. */
    default List<RegisteredResource> objects(Holder holder) throws IOException {
        throw new IOException("its provider's module cannot list them");
    }

    /** The types and names of the objects of a resource that is deployed, if its state shows them. */
    default Optional<List<RegisteredResource>> namesIn(StoredResource resource) {
        return Optional.empty();
    }

    /**
     * In place of {@link ProviderHooks#asAdopted}, for the holder's stored resource, which was just read. {@code checked} are the wanted
     * inputs with the provider's defaults.
     */
    default StoredResource asAdopted(Holder holder, Map<String, @Nullable Object> checked) throws IOException {
        return holder.stored().orElseThrow();
    }

    /** The changes of the resource itself that tell a reader something. */
    default List<PropertyChange> worthShowing(Holder holder, List<PropertyChange> properties) {
        return properties;
    }
}
