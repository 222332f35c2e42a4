package dev.plinth.aws.cloudwatchloggroup.module;

import dev.plinth.aws.common.AwsImport;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a log group that exists, from its name. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        AwsImport aws = AwsImport.of(context);
        Map<String, @Nullable Object> group = aws.read("aws:cloudwatch/logGroup:LogGroup");
        String logClass = Data.textAt(group, "logGroupClass");
        return aws.spec(
                "logGroupName",
                group.get("name"),
                "retentionInDays",
                logClass.equals("DELIVERY") ? null : group.get("retentionInDays"),
                "kmsKeyId",
                group.get("kmsKeyId"),
                "logGroupClass",
                logClass.equals("STANDARD") ? "" : logClass);
    }
}
