package dev.plinth.digitalocean.certificate.module;

import dev.plinth.core.kind.Verdicts;
import dev.plinth.digitalocean.certificate.DigitalOceanCertificateSpec;

/** Lets another spelling of the same domains pass. */
public final class ChangeChecks {
    private ChangeChecks() {}

    public static void run(DigitalOceanCertificateSpec before, DigitalOceanCertificateSpec after, Verdicts verdicts) {
        if (!before.getLetsEncrypt().equals(after.getLetsEncrypt())
                && Resources.domainsOf(before).equals(Resources.domainsOf(after))) {
            verdicts.allow("spec.letsEncrypt.domains");
        }
    }
}
