package dev.plinth.runtime.sdk;

import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.Secrets;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.provider.ProviderSettings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What the engine and the language host tell a program through its environment. */
public record EngineSettings(Map<String, String> environment) {
    /** Lists the providers that the engine attaches to instead of starting their plugins. */
    public static final String ATTACHED_PROVIDERS = "PULUMI_DEBUG_PROVIDERS";

    /** Set to 1 for a program that runs against simulated providers. */
    public static final String SANDBOX = ProviderSettings.SANDBOX;

    public boolean isPresent() {
        return !get("PULUMI_MONITOR").isEmpty() && !get("PULUMI_ENGINE").isEmpty();
    }

    public boolean isSandbox() {
        return get(SANDBOX).equals("1");
    }

    @Internal
    public boolean isPreview() {
        return Boolean.parseBoolean(get("PULUMI_DRY_RUN"));
    }

    public String stack() {
        return get("PULUMI_STACK");
    }

    public String project() {
        return get("PULUMI_PROJECT");
    }

    /** The sandbox reads none. */
    public Secrets secretsOf(Manifest manifest, Diagnostics problems) {
        return isSandbox() ? Secrets.unread(manifest) : Secrets.read(manifest, environment, problems);
    }

    /** What every run must tell its user. */
    public List<String> notes() {
        return isSandbox() ? List.of("Sandbox: the providers are simulated, and nothing real is created.") : List.of();
    }

    /** The keys of the configuration that hold an encrypted value. */
    public Set<String> secretKeys() {
        return Data.listAt(Data.parse("PULUMI_CONFIG_SECRET_KEYS.json", get("PULUMI_CONFIG_SECRET_KEYS"))).stream()
                .map(String::valueOf)
                .collect(Collectors.toSet());
    }

    /** The stack's configuration, by full key. */
    public Map<String, String> config() {
        Map<String, String> config = new HashMap<>();
        Data.mapAt(Data.parse("PULUMI_CONFIG.json", get("PULUMI_CONFIG")))
                .forEach((key, value) -> config.put(key, String.valueOf(value)));
        return config;
    }

    /** A sandbox run must not reach a real plugin. */
    boolean allows(String pulumiPackage) {
        return !isSandbox() || ("," + get(ATTACHED_PROVIDERS)).contains("," + pulumiPackage + ":");
    }

    String get(String variable) {
        return environment.getOrDefault(variable, "");
    }

    /** The environment holds secrets. */
    @Override
    public String toString() {
        return "EngineSettings(" + stack() + ")";
    }
}
