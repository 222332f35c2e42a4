package dev.plinth.aws.certmanagercert.module;

import dev.plinth.aws.common.AwsImport;
import dev.plinth.aws.common.dns.ListedRecords;
import dev.plinth.core.dns.DnsNames;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a certificate that exists, from its ARN. */
public final class Importer {
    private static final String ZONE = "route53HostedZoneId";

    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        AwsImport aws = AwsImport.of(context);
        Map<String, @Nullable Object> certificate = aws.read("aws:acm/certificate:Certificate");
        if (!Data.textAt(certificate, "type").equals("AMAZON_ISSUED")) {
            throw new IOException(
                    "this certificate was uploaded or comes from a private authority, and the kind has only public ones");
        }
        String primary = Data.textAt(certificate, "domainName");
        boolean byDns = Data.textAt(certificate, "validationMethod").equals("DNS");
        context.name(primary);
        context.adopt("certificate", context.id());
        if (byDns && context.given(ZONE).isPresent()) {
            adoptRecords(
                    context,
                    certificate,
                    ListedRecords.of(aws, context.given(ZONE).get()));
        } else if (byDns) {
            context.note("A certificate does not record its zone. Add " + ZONE + ", or import it again with --set "
                    + ZONE + "=ID.");
        }
        String algorithm = Data.textAt(certificate, "keyAlgorithm");
        return aws.spec(
                "primaryDomainName",
                primary,
                "alternateDomainNames",
                Data.listAt(certificate, "subjectAlternativeNames").stream()
                        .map(String::valueOf)
                        .filter(name -> !name.equals(primary))
                        .sorted()
                        .toList(),
                "validationMethod",
                byDns ? "" : certificate.get("validationMethod"),
                "keyAlgorithm",
                algorithm.equals("RSA_2048") ? "" : algorithm,
                // Other certificates may rely on them.
                "keepValidationRecords",
                byDns);
    }

    private static void adoptRecords(ImportContext context, Object certificate, List<ListedRecords.Item> records) {
        for (Object option : Data.listAt(certificate, "domainValidationOptions")) {
            records.stream()
                    .filter(record -> record.type().equals("CNAME")
                            && record.name().equals(DnsNames.plain(Data.textAt(option, "resourceRecordName"))))
                    .forEach(record -> context.adopt(Names.role(Data.textAt(option, "domainName")), record.id()));
        }
    }
}
