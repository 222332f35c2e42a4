package dev.plinth.digitalocean.certificate.module;

import static dev.plinth.runtime.ImportContext.withoutDefaults;

import dev.plinth.core.syntax.Data;
import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.sdk.Certificate;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a certificate that exists, from its name. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        Map<String, @Nullable Object> certificate = DigitalOcean.read(context, Certificate.TYPE);
        Map<String, @Nullable Object> spec =
                withoutDefaults("certificateName", certificate.get("name"), "type", certificate.get("type"));
        if (Data.textAt(certificate, "type").equals("lets_encrypt")) {
            spec.put("letsEncrypt", withoutDefaults("domains", certificate.get("domains")));
        } else {
            context.note("DigitalOcean does not give back a custom certificate's texts. Add leafCertificate and any"
                    + " certificateChain before you adopt it: they are then taken as true. The leaf's SHA-1 fingerprint is "
                    + Data.textAt(certificate, "sha1Fingerprint") + ".");
            spec.put("custom", withoutDefaults("privateKey", context.secret(context.id() + "-private-key")));
        }
        return spec;
    }
}
