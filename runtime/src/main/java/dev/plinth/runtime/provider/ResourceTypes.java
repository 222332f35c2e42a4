package dev.plinth.runtime.provider;

import static java.util.stream.Collectors.toUnmodifiableMap;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The types that one provider's module describes. */
public final class ResourceTypes {
    private final Map<String, ResourceType> byToken;

    public ResourceTypes(Stream<List<ResourceType>> groups) {
        byToken = groups.flatMap(List::stream).collect(toUnmodifiableMap(ResourceType::token, type -> type));
    }

    public boolean has(String token) {
        return byToken.containsKey(token);
    }

    /** One that is not described has nothing particular about it. */
    public ResourceType get(String token) {
        return byToken.getOrDefault(token, new ResourceType(token));
    }

    public Set<String> tokens() {
        return byToken.keySet();
    }
}
