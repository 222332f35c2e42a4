package dev.plinth.runtime.provider;

import com.google.common.base.Suppliers;
import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.UnknownText;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.plan.WireFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The hooks of the providers that are installed. */
@Internal
public final class Providers {
    private final Supplier<List<ProviderHooks>> hooks;
    private final Supplier<List<Contents>> contents;

    public Providers(List<ProviderHooks> hooks) {
        this.hooks = () -> hooks;
        this.contents = List::of;
    }

    /** Loads them on first use, since that opens every library. */
    public Providers(ClassLoader modules) {
        this.contents = Suppliers.memoize(() -> ServiceLoader.load(Contents.class, modules).stream()
                .map(ServiceLoader.Provider::get)
                .toList());
        this.hooks = Suppliers.memoize(() -> ServiceLoader.load(ProviderHooks.class, modules).stream()
                .map(ServiceLoader.Provider::get)
                .toList());
    }

    public static Providers onClassPath() {
        return new Providers(Providers.class.getClassLoader());
    }

    public Optional<ProviderHooks> find(String pulumiPackage) {
        return hooks.get().stream()
                .filter(candidate -> candidate.pulumiPackage().equals(pulumiPackage))
                .findFirst();
    }

    public Optional<String> adviceOn(String error) {
        return hooks.get().stream()
                .flatMap(provider -> provider.adviceOn(error).stream())
                .findFirst();
    }

    public Optional<ProviderHooks> of(StoredResource resource) {
        return find(resource.pulumiPackage());
    }

    public Optional<Identity> identityOf(StoredResource resource) {
        return of(resource)
                .map(hooks -> hooks instanceof HooksByType typed
                        ? typed.types().get(resource.type()).identity(resource).or(() -> hooks.identityOf(resource))
                        : hooks.identityOf(resource))
                .orElseGet(() -> Identity.byId(resource));
    }

    public Optional<String> idOf(String type, Map<String, @Nullable Object> inputs) {
        return ofType(type)
                .flatMap(hooks -> hooks.idOf(type, inputs))
                .filter(id -> !id.contains(Plan.UNKNOWN) && !UnknownText.isIn(id));
    }

    /** The id by which {@code metadata.adopt} names a stored resource. */
    public String idToAdopt(StoredResource resource) {
        return idOf(resource.type(), resource.outputs()).orElse(resource.id());
    }

    /** Whether it is adopted with its owner, and needs no id of its own. */
    public boolean followsOwner(String type) {
        return ofType(type).flatMap(hooks -> hooks.idOfPart(type, "")).isPresent();
    }

    public Optional<ProviderHooks> ofType(String type) {
        return find(WireFormat.packageOf(type));
    }

    public Optional<Contents> contentsOf(String type) {
        return contents.get().stream()
                .filter(candidate -> candidate.type().equals(type))
                .findFirst();
    }
}
