package dev.plinth.aws.certmanagercert.module;

import com.pulumi.aws.acm.Certificate;
import com.pulumi.aws.acm.CertificateArgs;
import com.pulumi.aws.acm.CertificateValidation;
import com.pulumi.aws.acm.CertificateValidationArgs;
import com.pulumi.aws.acm.outputs.CertificateDomainValidationOption;
import com.pulumi.aws.route53.Record;
import com.pulumi.aws.route53.RecordArgs;
import com.pulumi.core.Output;
import com.pulumi.resources.Resource;
import dev.plinth.aws.certmanagercert.AwsCertManagerCertSpec;
import dev.plinth.aws.certmanagercert.Locals;
import dev.plinth.aws.certmanagercert.Outputs;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.core.dns.DnsNames;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of an AwsCertManagerCert. */
public final class Resources {
    private static final int TTL = 300;

    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        AwsCertManagerCertSpec spec = locals.spec();
        AwsSite site = AwsSite.of(context, locals, spec.getBasics());
        String primary = DnsNames.plain(spec.getPrimaryDomainName());
        Certificate certificate = new Certificate(
                site.name("certificate"),
                CertificateArgs.builder()
                        .domainName(primary)
                        // With the primary one: the provider takes an empty list for "leave them as they are".
                        .subjectAlternativeNames(Names.of(spec))
                        .validationMethod(spec.getValidationMethod())
                        .keyAlgorithm(spec.getKeyAlgorithm())
                        .tags(site.tagsWithName())
                        .build(),
                site.options());
        Resource[] records = Names.of(spec).stream()
                .filter(any -> Names.areValidatedByDns(spec))
                .map(Names::validated)
                .distinct()
                .map(domain -> validationRecord(site, spec, certificate, domain))
                .toArray(Resource[]::new);
        CertificateValidation issued = new CertificateValidation(
                site.name("issued"),
                CertificateValidationArgs.builder()
                        .certificateArn(certificate.arn())
                        .build(),
                site.options(records));
        return Outputs.builder().certArn(issued.certificateArn()).certificateDomainName(primary);
    }

    /** All certificates of an account get the same record for a domain, so one that exists is overwritten with its own value. */
    private static Record validationRecord(
            AwsSite site, AwsCertManagerCertSpec spec, Certificate certificate, String domain) {
        // It waits for the ARN, since a preview has the options before it has their records.
        Output<CertificateDomainValidationOption> option = certificate
                .arn()
                .apply(arn -> certificate.domainValidationOptions())
                .applyValue(options -> options.stream()
                        .filter(each ->
                                Names.validated(each.domainName().orElse("")).equals(domain)
                                        && each.resourceRecordName().isPresent())
                        .findFirst()
                        .orElseThrow(() -> new ModuleException(
                                "spec.validationMethod",
                                "AWS gave no validation record for " + domain,
                                "Check the certificate's status in Certificate Manager.")));
        return new Record(
                site.name(Names.role(domain)),
                RecordArgs.builder()
                        .zoneId(site.locals().resolve(spec.getRoute53HostedZoneId()))
                        .name(option.applyValue(
                                each -> DnsNames.plain(each.resourceRecordName().orElseThrow())))
                        .type("CNAME")
                        .records(option.applyValue(
                                each -> each.resourceRecordValue().stream().toList()))
                        .ttl(TTL)
                        .allowOverwrite(true)
                        .build(),
                site.context()
                        .options(site.provider())
                        .retainOnDelete(spec.getKeepValidationRecords())
                        .build());
    }
}
