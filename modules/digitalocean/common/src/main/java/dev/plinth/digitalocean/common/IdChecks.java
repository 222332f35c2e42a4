package dev.plinth.digitalocean.common;

import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.manifest.Findings;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.Values;
import dev.plinth.v1.ReferenceTarget;
import dev.plinth.v1.StringOrRef;
import java.util.Map;
import java.util.regex.Pattern;

/** Finds text that cannot be the id that its field takes, such as a manifest's name. It only warns, so that placeholders still plan. */
public final class IdChecks {
    private record Form(String noun, Pattern pattern) {}

    private static final Form UUID =
            new Form("a UUID", Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}"));

    /** By the output that a field refers to. */
    private static final Map<String, Form> FORMS = Map.of(
            "vpc_id", UUID,
            "volume_id", UUID,
            "cluster_id", UUID,
            "load_balancer_id", UUID,
            "droplet_id", new Form("a number", Pattern.compile("[0-9]+")));

    private IdChecks() {}

    public static void run(Findings findings) {
        for (Values.Found found : Values.in(findings.manifest().spec(), Manifest.SPEC)) {
            ReferenceTarget target = found.property().options().getRefersTo();
            Form form = FORMS.get(target.getOutput());
            if (form != null
                    && found.value() instanceof StringOrRef id
                    && id.hasValue()
                    && !form.pattern().matcher(id.getValue()).matches()) {
                findings.warning(
                        found.path().toString(),
                        Excerpt.quote(id.getValue()) + " is sent as it is, but the id of a " + target.getKind() + " is "
                                + form.noun(),
                        "If it is a manifest's name, write {valueFrom: {name: " + Excerpt.quote(id.getValue()) + "}}.");
            }
        }
    }
}
