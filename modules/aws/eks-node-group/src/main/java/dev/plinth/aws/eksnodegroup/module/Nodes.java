package dev.plinth.aws.eksnodegroup.module;

import com.google.common.base.CaseFormat;
import com.google.common.base.Converter;
import dev.plinth.aws.eksnodegroup.AwsEksNodeGroupSpec;
import java.util.Optional;

/** How EKS names what a spec says about its nodes. */
final class Nodes {
    /** From {@code NoSchedule} to {@code NO_SCHEDULE}. */
    static final Converter<String, String> EFFECT_AT_EKS =
            CaseFormat.UPPER_CAMEL.converterTo(CaseFormat.UPPER_UNDERSCORE);

    private Nodes() {}

    /** A Graviton family has a g right after its generation, as in m7g and c7gn. The first one is a1. */
    static boolean isArm(String instanceType) {
        return instanceType.matches("(a1|[a-z]+[0-9]+g[a-z]*)\\..*");
    }

    /** EKS's own default is for x86, whatever the instance type. */
    static Optional<String> imageOf(AwsEksNodeGroupSpec spec) {
        return spec.getAmiType().isEmpty()
                ? Optional.of("AL2023_ARM_64_STANDARD").filter(any -> isArm(spec.getInstanceType()))
                : Optional.of(spec.getAmiType());
    }
}
