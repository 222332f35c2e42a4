package dev.plinth.digitalocean.common.dns;

import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.dns.DnsNames;
import dev.plinth.core.dns.DnsValues;
import dev.plinth.core.dns.ZoneContents;
import dev.plinth.core.manifest.Findings;
import java.util.Map;
import java.util.Set;

/**
 * Finds what DigitalOcean would refuse in some records that differ only in their values.
 *
 * @param records by the paths of their values; at least one
 * @param path of the message that has their other fields
 */
public record DomainRecordChecks(Map<String, DomainRecord> records, String path, Findings findings) {
    private static final int LONGEST_TXT = 512;
    private static final Map<String, String> INSTEAD = Map.of(
            "ALIAS", "Use a CNAME, or at the domain itself an A record.",
            "PTR", "A Droplet gets its PTR record from its name.",
            "SOA", "Remove it: a domain has its own.");

    /** What needs no domain. It says whether the name and the type are sound. */
    public boolean checkAlone() {
        DomainRecord record = first();
        if (!findings.isKnown(at("type"))) {
            return false;
        }
        if (INSTEAD.containsKey(record.type())) {
            findings.error(
                    at("type"),
                    "DigitalOcean takes no record of type " + record.type(),
                    INSTEAD.getOrDefault(record.type(), ""));
            return false;
        }
        record.allDetails().forEach((field, value) -> {
            boolean isSet = !value.equals(0) && !value.equals("");
            if (!DomainRecord.detailsOf(record.type()).contains(field)) {
                if (isSet) {
                    findings.warning(
                            at(field), field + " has no effect on a record of type " + record.type(), "Remove it.");
                }
            } else if (!isSet && Set.of("port", "tag").contains(field)) {
                findings.error(at("type"), "a record of type " + record.type() + " needs a " + field, "Add one.");
            }
        });
        records.forEach((valuePath, each) -> {
            if (each.value().hasValue()) {
                checkValue(each, each.value().getValue(), valuePath);
            } else {
                Answer.of(each.value().getValueFrom())
                        .filter(answer -> !answer.fits(each))
                        .ifPresent(answer -> findings.error(
                                valuePath,
                                "this reference reads " + answer.noun + ", which does not fit a record of type "
                                        + each.type(),
                                answer.hint));
            }
        });
        return DnsNames.check(record.name(), at("name"), findings);
    }

    /** What depends on the domain, which may be empty, and on its other records. */
    public void checkIn(String domain, ZoneContents contents) {
        DomainRecord record = first();
        if (!DnsNames.checkIn(domain, record.name(), at("name"), findings)) {
            return;
        }
        String name = DnsNames.relative(record.name(), domain);
        if (DnsNames.isWithin(record.name(), domain) && !record.name().endsWith(".")) {
            findings.warning(
                    at("name"),
                    Excerpt.quote(record.name())
                            + " is taken as a full name, though DigitalOcean's tools would add the domain again",
                    "Write '" + name + "', or end it with a dot.");
        }
        if (!contents.takeName(at("name"), name, record.type())) {
            return;
        }
        String set = name + " " + record.type();
        if (record.isCname()) {
            records.keySet()
                    .forEach(valuePath -> contents.takeRecord(valuePath, set, "", "A name has only one CNAME."));
        } else {
            contents.takeTtl(at("name"), name, record.type(), record.ttl());
            records.forEach((valuePath, each) ->
                    contents.takeRecord(valuePath, set + " " + each.key(), "", "Keep one of the two."));
        }
    }

    private void checkValue(DomainRecord record, String value, String valuePath) {
        if (record.type().equals("CAA")) {
            checkAuthority(record, value, valuePath);
        } else if (record.holdsHost()) {
            boolean mayBeNone = Set.of("MX", "SRV").contains(record.type());
            if (!value.equals(DnsNames.APEX) && !(mayBeNone ? DnsValues.isTarget(value) : DnsValues.isHost(value))) {
                DnsValues.refuse(
                        record.type(),
                        value,
                        "a host's name or @"
                                + (mayBeNone ? ". Its numbers have fields of their own" : ", and no address or URL"),
                        valuePath,
                        findings);
            }
        } else if (record.type().equals("TXT") && value.length() > LONGEST_TXT) {
            findings.warning(
                    valuePath,
                    "DigitalOcean is reported to refuse a TXT value of more than " + LONGEST_TXT + " characters",
                    "A DKIM key of 2048 bits fits. An SPF record can include another.");
        } else {
            DnsValues.check(record.type(), value, valuePath, findings);
        }
    }

    private void checkAuthority(DomainRecord record, String value, String valuePath) {
        if (!record.holdsHost()) {
            if (!value.matches("(mailto:|https?://)\\S+")) {
                DnsValues.refuse("CAA", value, "a mailto: or https:// address for the tag iodef", valuePath, findings);
            }
        } else if (value.contains(";")) {
            findings.warning(
                    valuePath,
                    "DigitalOcean is reported to refuse a ';' in a CAA record",
                    "If it does, name only an authority's domain.");
        } else if (!DnsValues.isHost(value)) {
            DnsValues.refuse(
                    "CAA",
                    value,
                    "an authority's domain, such as letsencrypt.org. Flags and the tag have fields of their own",
                    valuePath,
                    findings);
        }
    }

    private DomainRecord first() {
        return records.values().iterator().next();
    }

    private String at(String field) {
        return path + "." + field;
    }
}
