package dev.plinth.aws.common.types;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.provider.Identity;
import dev.plinth.runtime.provider.ResourceType;
import dev.plinth.runtime.provider.StoredResource;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The types of Route 53 and Certificate Manager. */
final class DnsTypes {
    static final List<ResourceType> ALL = List.of(
            new Zone(),
            new DnsRecordSet(),
            new SigningKey(),
            new Certificate(),
            new ResourceType("aws:route53/hostedZoneDnsSec:HostedZoneDnsSec", "hostedZoneId"),
            new Setting("aws:route53/queryLog:QueryLog", "zoneId", "cloudwatchLogGroupArn"),
            new Setting("aws:cloudwatch/logResourcePolicy:LogResourcePolicy", "policyName"),
            new Setting("aws:acm/certificateValidation:CertificateValidation", "certificateArn"));

    private DnsTypes() {}

    private static UUID digest(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(UTF_8));
    }

    private static String hex(String text) {
        return digest(text).toString().replace("-", "");
    }

    private static final class Zone extends ResourceType {
        Zone() {
            super("aws:route53/zone:Zone", "name", "delegationSetId");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            String zoneId = "Z" + hex(id).substring(0, 20).toUpperCase(Locale.ROOT);
            List<String> servers = List.of("ns-1.simulated.invalid", "ns-2.simulated.invalid");
            return Map.of(
                    "zoneId",
                    zoneId,
                    "arn",
                    "arn:aws:route53:::hostedzone/" + zoneId,
                    "nameServers",
                    servers,
                    "primaryNameServer",
                    servers.get(0));
        }

        @Override
        public Set<String> neverRead() {
            return Set.of("forceDestroy");
        }
    }

    /** One that may overwrite is a certificate's, which others share. */
    private static final class DnsRecordSet extends Setting {
        DnsRecordSet() {
            super("aws:route53/record:Record", "zoneId", "name");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            // The inputs do not show the zone's name, so a name without it stays so.
            return Map.of("fqdn", text(inputs, "name").orElse("simulated.invalid"));
        }

        @Override
        public Optional<String> idOf(Map<String, @Nullable Object> inputs) {
            List<String> keys = List.of("zoneId", "name", "type");
            if (isShared(inputs)
                    || keys.stream()
                            .map(inputs::get)
                            .anyMatch(value -> value == null || PropertyChanges.holdsUnknown(value))) {
                return Optional.empty();
            }
            return Optional.of(keys.stream()
                            .map(key -> Data.textAt(inputs, key))
                            .collect(joining("_"))
                    + text(inputs, "setIdentifier").map(set -> "_" + set).orElse(""));
        }

        /** Not by its id, which has its name as it was written. */
        @Override
        public Optional<Identity> identity(StoredResource resource) {
            Map<String, @Nullable Object> record = resource.outputs();
            String sort = "zone " + Data.textAt(record, "zoneId") + "'s " + Data.textAt(record, "type") + " record"
                    + text(record, "setIdentifier").map(set -> " (" + set + ")").orElse("");
            return text(record, "fqdn")
                    .filter(any -> !isShared(resource.inputs()))
                    .map(name -> Identity.global(sort, name));
        }

        @Override
        public Set<String> neverRead() {
            return Set.of("allowOverwrite");
        }

        private static boolean isShared(Map<String, @Nullable Object> inputs) {
            return Boolean.TRUE.equals(inputs.get("allowOverwrite"));
        }
    }

    private static final class SigningKey extends ResourceType {
        SigningKey() {
            super("aws:route53/keySigningKey:KeySigningKey", "hostedZoneId", "keyManagementServiceArn", "name");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            return Map.of("dsRecord", "1 13 2 " + hex(id).repeat(2));
        }
    }

    private static final class Certificate extends ResourceType {
        Certificate() {
            super(
                    "aws:acm/certificate:Certificate",
                    "domainName",
                    "subjectAlternativeNames",
                    "validationMethod",
                    "keyAlgorithm");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            return Map.of(
                    "arn",
                    AwsTypes.simulatedArn("acm", "certificate/" + digest(id)),
                    "status",
                    "ISSUED",
                    "domainValidationOptions",
                    Data.listAt(inputs, "subjectAlternativeNames").stream()
                            .map(name -> validation(String.valueOf(name)))
                            .toList());
        }

        /** As at AWS, it depends only on the domain. */
        private static Map<String, String> validation(String name) {
            String domain = name.replaceFirst("^\\*\\.", "");
            return Map.of(
                    "domainName",
                    name,
                    "resourceRecordName",
                    "_" + hex(domain) + "." + domain + ".",
                    "resourceRecordType",
                    "CNAME",
                    "resourceRecordValue",
                    "_" + hex(domain) + ".simulated.invalid.");
        }
    }
}
