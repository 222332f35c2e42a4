package dev.plinth.digitalocean.common.types;

import dev.plinth.core.dns.DnsNames;
import dev.plinth.core.syntax.Data;
import dev.plinth.digitalocean.common.sdk.DnsRecord;
import dev.plinth.digitalocean.common.sdk.Domain;
import dev.plinth.runtime.provider.ResourceType;
import dev.plinth.runtime.provider.StoredResource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The types of a domain. */
final class DnsTypes {
    static final List<ResourceType> ALL = List.of(new Zone(), new ZoneRecord());

    private DnsTypes() {}

    private static final class Zone extends ResourceType {
        Zone() {
            super(Domain.TYPE, "name", "ipAddress");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            return Map.of("domainUrn", "do:domain:" + Data.textAt(inputs, "name"));
        }

        @Override
        public Optional<String> uniqueName(Map<String, @Nullable Object> inputs) {
            return text(inputs, "name");
        }

        @Override
        public Optional<String> idOf(Map<String, @Nullable Object> inputs) {
            return text(inputs, "name");
        }
    }

    private static final class ZoneRecord extends ResourceType {
        ZoneRecord() {
            super(DnsRecord.TYPE, "domain", "type");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            return Map.of("fqdn", DnsNames.full(Data.textAt(inputs, "name"), Data.textAt(inputs, "domain")));
        }

        /** Only a record that exists has an id. The provider finds it by that and its domain. */
        @Override
        public Optional<String> idOf(Map<String, @Nullable Object> inputs) {
            return text(inputs, "id").map(id -> Data.textAt(inputs, "domain") + "," + id);
        }

        @Override
        public boolean isSetting(StoredResource resource) {
            return true;
        }
    }
}
