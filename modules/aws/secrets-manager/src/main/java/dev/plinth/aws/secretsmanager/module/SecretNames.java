package dev.plinth.aws.secretsmanager.module;

import dev.plinth.aws.secretsmanager.AwsSecretsManagerSpec;
import dev.plinth.core.manifest.Manifest;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What the secrets of a manifest are called. */
final class SecretNames {
    private SecretNames() {}

    /** Each one's name at AWS, by its name in the manifest. */
    static Map<String, String> of(AwsSecretsManagerSpec spec, Manifest manifest) {
        String start = startOf(spec, manifest);
        Map<String, String> names = new TreeMap<>();
        Stream.concat(spec.getSecretNamesList().stream(), spec.getValuesMap().keySet().stream())
                .forEach(key -> names.put(key, start + key));
        return names;
    }

    /** With an id, the names are those that Project Planton gives. */
    static String startOf(AwsSecretsManagerSpec spec, Manifest manifest) {
        if (spec.getExactNames()) {
            return "";
        }
        String id = manifest.metadata().getId();
        return (!spec.getNamePrefix().isEmpty() ? spec.getNamePrefix() : id.isEmpty() ? manifest.name() : id) + "-";
    }

    static String logicalName(String key) {
        return "secret/" + key;
    }
}
