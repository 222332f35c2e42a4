package dev.plinth.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.reference.Samples;
import dev.plinth.core.schema.Property;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** A marker in a secret field must show nowhere: not in the plan, the effective manifest or a diagnostic. */
final class SecretCheck {
    private SecretCheck() {}

    static void check(Slot slot, List<Example> examples, String secret) {
        Property property = slot.property();
        Object value = secret;
        if (property.field().isRepeated()) {
            String key = Data.mapAt(Samples.of(property)).keySet().stream()
                    .findFirst()
                    .orElse("key");
            value = property.isMap() ? Map.of(key, value) : List.of(value);
        }
        // JSON escapes a line break, so the whole of such a text would never be found.
        String longestLine = secret.lines().max(comparingInt(String::length)).orElseThrow();
        String encoded = Base64.getEncoder().encodeToString(secret.getBytes(UTF_8));
        boolean planned = false;
        for (Example example : examples) {
            Trial trial = example.with(slot, value);
            String plan =
                    trial.tryPlan().map(made -> Json.pretty(made.toData())).orElse("");
            String built = trial.isValid() ? Json.pretty(trial.manifest().toData()) : "";
            assertThat(plan + built + trial.report())
                    .as("%s leaks, starting from %s", slot.path(), example)
                    .doesNotContain(longestLine, encoded);
            planned |= !plan.isEmpty();
        }
        // A provider's config may hold fields that exist only to be refused.
        assertThat(planned || !slot.section().equals("spec"))
                .as("no example can take %s, so add one that sets it", slot.path())
                .isTrue();
    }
}
