package dev.plinth.digitalocean.common;

import com.google.common.base.Suppliers;
import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.web.Web;
import dev.plinth.digitalocean.common.sdk.ContainerRegistries;
import dev.plinth.digitalocean.common.types.DigitalOceanTypes;
import dev.plinth.runtime.provider.HooksByType;
import dev.plinth.runtime.provider.ProviderSettings;
import dev.plinth.runtime.provider.ResourceTypes;
import dev.plinth.runtime.provider.StoredResource;
import dev.plinth.runtime.provider.TargetId;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A stack's DigitalOcean team is the one that the API names for the provider's token. */
@Internal
public final class DigitalOceanHooks implements HooksByType {
    private static final String TOKEN = "token";

    private record Answer(Optional<TargetId> team, String error) {}

    /** By address and token, so that a run of many stacks asks once. */
    private final Map<List<String>, Supplier<Answer>> answers = new ConcurrentHashMap<>();

    @Override
    public String pulumiPackage() {
        return "digitalocean";
    }

    @Override
    public TargetId findTarget(ProviderSettings settings) throws IOException {
        String token = Optional.of(settings.text(TOKEN))
                .filter(given -> !given.isEmpty())
                .or(() -> DigitalOcean.ambientToken(settings::variable))
                .orElseThrow(() -> new IOException("DIGITALOCEAN_TOKEN is not set"));
        Answer answer = answers.computeIfAbsent(
                        List.of(endpoint(settings), token), key -> Suppliers.memoize(() -> ask(settings, token)))
                .get();
        return answer.team().orElseThrow(() -> new IOException(answer.error()));
    }

    @Override
    public String targetAdvice() {
        return "Check DIGITALOCEAN_TOKEN or providerConfig.apiToken; the token needs the scope account:read.";
    }

    /** A stored token is the one that deployed the stack, and tells its team until it is revoked. */
    @Override
    public Optional<TargetId> inferTarget(ProviderSettings stored, List<StoredResource> resources) {
        try {
            return stored.text(TOKEN).isEmpty() ? Optional.empty() : Optional.of(findTarget(stored));
        } catch (IOException revoked) {
            return Optional.empty();
        }
    }

    /** Spaces has an address of its own, which the plugin contacts only if it has a key. */
    @Override
    public boolean staysOnThisMachine(ProviderSettings settings) {
        return ProviderSettings.isLoopback(endpoint(settings))
                && (setting(settings, "spacesAccessId", DigitalOcean.SPACES_ID).isEmpty()
                        || setting(settings, "spacesEndpoint", "SPACES_ENDPOINT_URL")
                                .filter(ProviderSettings::isLoopback)
                                .isPresent());
    }

    /** The provider has two types for a registry. The older one cannot create a team's second. */
    @Override
    public String sortOf(String type) {
        return type.equals("digitalocean:index/containerRegistry:ContainerRegistry") ? ContainerRegistries.TYPE : type;
    }

    @Override
    public Optional<String> adviceOn(String error) {
        if (error.contains("Spaces credentials not configured")) {
            return Optional.of("Export " + DigitalOcean.SPACES_ID + " and " + DigitalOcean.SPACES_SECRET + ".");
        }
        return Optional.of("Empty the bucket, old versions too, or first deploy it with forceDestroy.")
                .filter(any -> error.contains("Spaces Bucket: BucketNotEmpty"));
    }

    /** Earlier releases copied the variable's token into the state. */
    @Override
    public Set<String> outdatedInputs(ProviderSettings stored, @Nullable Object deployedManifest) {
        boolean isCopy = !stored.text(TOKEN).isEmpty()
                && deployedManifest != null
                && Data.at(deployedManifest, "providerConfig", "apiToken") == null;
        return isCopy && DigitalOcean.ambientToken(stored::variable).isPresent() && !stored.isSandbox()
                ? Set.of(TOKEN)
                : Set.of();
    }

    @Override
    public ResourceTypes types() {
        return DigitalOceanTypes.ALL;
    }

    private static String endpoint(ProviderSettings settings) {
        return setting(settings, "apiEndpoint", "DIGITALOCEAN_API_URL")
                .orElse("https://api.digitalocean.com")
                .replaceFirst("/+$", "");
    }

    private static Optional<String> setting(ProviderSettings settings, String input, String variable) {
        return Optional.of(settings.text(input))
                .filter(given -> !given.isEmpty())
                .or(() -> settings.variable(variable));
    }

    private static Answer ask(ProviderSettings settings, String token) {
        String address = endpoint(settings) + "/v2/account";
        if (!token.strip().matches("\\p{Graph}+")) {
            return new Answer(Optional.empty(), "the token holds a space or another character that no token has");
        }
        try {
            Object account = Data.at(
                    Data.parse(
                            "account.json",
                            new Web(settings.environment())
                                    .look(address, Map.of("Authorization", "Bearer " + token.strip()))
                                    .text()),
                    "account");
            // Outside a team, resources belong to the user.
            boolean inTeam = Data.at(account, "team", "uuid") != null;
            Object owner = inTeam ? Data.at(account, "team") : account;
            String id = Data.textAt(owner, "uuid");
            String name = inTeam ? "team " + Excerpt.quote(Data.textAt(owner, "name")) : "account";
            return new Answer(
                    Optional.of(new TargetId(id, "", "the DigitalOcean " + name + " (" + id + ")"))
                            .filter(any -> !id.isEmpty()),
                    address + " names no account");
        } catch (IOException e) {
            return new Answer(Optional.empty(), String.valueOf(e.getMessage()));
        } catch (IllegalArgumentException e) {
            return new Answer(Optional.empty(), address + " did not answer with JSON");
        }
    }
}
