package dev.plinth.aws.common;

import dev.plinth.runtime.ModuleException;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The region of a deployment, and where that choice came from. */
record AwsRegion(String name, String origin) {
    static Optional<AwsRegion> choose(
            String ofSpec, String ofEnvironment, Function<String, Optional<String>> variables) {
        return Stream.concat(
                        Stream.of(new AwsRegion(ofSpec, "the spec"), new AwsRegion(ofEnvironment, "the environment")),
                        Stream.of("AWS_REGION", "AWS_DEFAULT_REGION")
                                .map(name -> new AwsRegion(variables.apply(name).orElse(""), name)))
                .filter(region -> !region.name().isEmpty())
                .findFirst();
    }

    static ModuleException missing() {
        return new ModuleException(
                "spec.region",
                "there is no AWS region",
                "Set region, give the environment an AWS region, or export AWS_REGION.");
    }
}
