package dev.plinth.aws.internetgateway.module;

import dev.plinth.aws.common.AwsImport;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of an internet gateway that exists, from its id. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        AwsImport aws = AwsImport.of(context);
        String vpc = Data.textAt(aws.read("aws:ec2/internetGateway:InternetGateway"), "vpcId");
        if (vpc.isEmpty()) {
            context.note("It is attached to no VPC. Adoption attaches it to the one that you give in vpcId.");
        }
        return aws.spec("vpcId", vpc);
    }
}
