package dev.plinth.aws.common.types;

import dev.plinth.core.api.Internal;
import dev.plinth.runtime.provider.ResourceTypes;
import java.util.stream.Stream;

/** How the AWS provider treats the types that the kinds use, and what the sandbox pretends about them. */
@Internal
public final class AwsTypes {
    public static final String SIMULATED_ACCOUNT = "000000000000";
    public static final String SIMULATED_ORGANIZATION = "o-simulated";
    public static final String ATTACHMENT = "aws:iam/rolePolicyAttachment:RolePolicyAttachment";

    public static final ResourceTypes ALL = new ResourceTypes(Stream.of(
            DnsTypes.ALL,
            Ec2Types.ALL,
            EksTypes.ALL,
            IamTypes.ALL,
            KeyTypes.ALL,
            OrganizationTypes.ALL,
            RdsTypes.ALL,
            S3Types.ALL,
            StorageTypes.ALL));

    private AwsTypes() {}

    /** A resource's inputs do not show its region, so the ARN has none. */
    public static String simulatedArn(String service, String resource) {
        return "arn:aws:" + service + "::" + SIMULATED_ACCOUNT + ":" + resource;
    }

    public static String simulatedArnInOrganization(String type, String id) {
        return simulatedArn("organizations", type + "/" + SIMULATED_ORGANIZATION + "/" + id);
    }
}
