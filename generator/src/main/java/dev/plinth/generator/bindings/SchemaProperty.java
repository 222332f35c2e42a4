package dev.plinth.generator.bindings;

import dev.plinth.core.diagnostic.SecretRanges;
import dev.plinth.core.syntax.Data;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An input or an output of a resource, or a property of a type. {@code data} is its entry in the schema. */
public record SchemaProperty(
        String name,
        SchemaType type,
        boolean required,
        @Nullable Object data) {
    public boolean isMarkedSecret() {
        return Boolean.TRUE.equals(Data.at(data, "secret"));
    }

    /** Schemas leave many a token and password unmarked, so such a name counts too. */
    public boolean isSecret() {
        return isMarkedSecret()
                || (type.sort() == SchemaType.Sort.TEXT
                        && type.choices().isEmpty()
                        && (SecretRanges.namesSecret(name.replaceFirst("(Pem|Openssh|Pkcs8|String|Value)+$", ""))
                                || name.matches("(?i).*connectionString")));
    }

    public boolean replaces() {
        return Boolean.TRUE.equals(Data.at(data, "willReplaceOnChanges"))
                || Boolean.TRUE.equals(Data.at(data, "replaceOnChanges"));
    }

    SchemaProperty marked() {
        Map<String, @Nullable Object> entry = Data.mapAt(data);
        entry.put("secret", true);
        return new SchemaProperty(name, type, required, entry);
    }
}
