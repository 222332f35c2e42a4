package dev.plinth.kubernetes.certmanager.module;

import com.pulumi.resources.Resource;
import dev.plinth.kubernetes.certmanager.KubernetesCertManagerSpec;
import java.util.Map;

/** The chain of a private CA: an issuer that signs itself, the CA's certificate, and the issuer that signs with that. */
final class SelfSignedCa {
    static final String ROOT_ISSUER = "cluster-selfsigned-issuer-root";
    /** Also the name of its Secret. */
    static final String CERTIFICATE = "cluster-selfsigned-issuer-ca";

    private SelfSignedCa() {}

    /** Gives the last of the three. */
    static Resource create(Registrar registrar, KubernetesCertManagerSpec spec) {
        Resource root = registrar.clusterIssuer(
                "root-issuer", ROOT_ISSUER, Registrar.WHEN_READY, Map.of("selfSigned", Map.of()));
        Resource certificate = registrar.certificate(
                "ca",
                CERTIFICATE,
                Map.of(
                        "isCA", true,
                        "commonName", CERTIFICATE,
                        "secretName", CERTIFICATE,
                        "duration", asStored(spec.getCa().getDuration()),
                        "renewBefore", asStored(spec.getCa().getRenewBefore()),
                        // From v1.18 a renewal would make a new key, and nothing reissues what the old one signed.
                        "privateKey", Map.of("algorithm", "ECDSA", "size", 256, "rotationPolicy", "Never"),
                        "issuerRef", Map.of("name", ROOT_ISSUER, "kind", "ClusterIssuer", "group", "cert-manager.io")),
                root);
        return registrar.clusterIssuer(
                "ca-issuer",
                spec.getClusterIssuer(),
                Registrar.WHEN_READY,
                Map.of("ca", Map.of("secretName", CERTIFICATE)),
                certificate);
    }

    /** cert-manager writes a duration back in Go's form, and any other would then show as drift. */
    private static String asStored(String hours) {
        return hours + "0m0s";
    }
}
