package dev.plinth.aws.certmanagercert.module;

import dev.plinth.aws.certmanagercert.AwsCertManagerCertSpec;
import dev.plinth.core.dns.DnsNames;
import java.util.List;
import java.util.stream.Stream;

/** A certificate's names, and the records that prove them. */
final class Names {
    private Names() {}

    /** Sorted, so that another order replaces nothing. */
    static List<String> of(AwsCertManagerCertSpec spec) {
        return Stream.concat(Stream.of(spec.getPrimaryDomainName()), spec.getAlternateDomainNamesList().stream())
                .map(DnsNames::plain)
                .distinct()
                .sorted()
                .toList();
    }

    /** The domain whose record proves a name. A wildcard has its domain's. */
    static String validated(String name) {
        return DnsNames.plain(name).replaceFirst("^\\*\\.", "");
    }

    /** The logical name of that record. */
    static String role(String name) {
        return "validation-" + validated(name);
    }

    static boolean areValidatedByDns(AwsCertManagerCertSpec spec) {
        return spec.getValidationMethod().equals("DNS");
    }
}
