package dev.plinth.digitalocean.certificate.module;

import dev.plinth.core.dns.DnsNames;
import dev.plinth.digitalocean.certificate.CustomCertificate;
import dev.plinth.digitalocean.certificate.DigitalOceanCertificateSpec;
import dev.plinth.digitalocean.certificate.Locals;
import dev.plinth.digitalocean.certificate.Outputs;
import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.sdk.Certificate;
import dev.plinth.digitalocean.common.sdk.CertificateArgs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;
import java.util.List;

/** The resources of a DigitalOceanCertificate. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        DigitalOceanCertificateSpec spec = locals.spec();
        CertificateArgs.Builder args = CertificateArgs.builder()
                .name(spec.getCertificateName())
                .type(spec.getType().name());
        if (spec.hasCustom()) {
            CustomCertificate custom = spec.getCustom();
            if (context.isLive()) {
                refuseWrongKey(locals, custom);
            }
            args.leafCertificate(custom.getLeafCertificate()).privateKey(locals.resolve(custom.getPrivateKey()));
            if (!custom.getCertificateChain().isEmpty()) {
                args.certificateChain(custom.getCertificateChain());
            }
        } else {
            args.domains(domainsOf(spec));
        }
        Certificate certificate = new Certificate(
                locals.resourceName("certificate"),
                args.build(),
                context.options(DigitalOcean.provider(context, locals)).build());
        return Outputs.builder().certificateId(certificate.name()).expiryRfc3339(certificate.notAfter());
    }

    /** Domains have neither case nor order, and any difference would replace the certificate. */
    static List<String> domainsOf(DigitalOceanCertificateSpec spec) {
        return spec.getLetsEncrypt().getDomainsList().stream()
                .map(DnsNames::plain)
                .distinct()
                .sorted()
                .toList();
    }

    /** Only a deployment reads a key that is kept elsewhere, and the API would refuse it after the old certificate is deleted. */
    private static void refuseWrongKey(Locals locals, CustomCertificate custom) {
        locals.reveal(custom.getPrivateKey())
                .text()
                .flatMap(key -> PrivateKeys.faultOf(key, custom.getLeafCertificate()))
                .ifPresent(fault -> {
                    throw new ModuleException(Checks.KEY, fault.message(), fault.hint());
                });
    }
}
