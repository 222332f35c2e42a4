package dev.plinth.core.policy;

import dev.plinth.core.manifest.Manifest;
import dev.plinth.v1.StringOrRef;
import java.util.Optional;
import java.util.function.Function;

/** A manifest, with the text of each of its references as far as that is known by now. */
public record KnownManifest(Manifest manifest, Function<StringOrRef, Optional<String>> texts) {}
