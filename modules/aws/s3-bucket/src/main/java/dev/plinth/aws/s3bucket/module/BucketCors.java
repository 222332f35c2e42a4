package dev.plinth.aws.s3bucket.module;

import com.pulumi.aws.s3.BucketCorsConfigurationV2;
import com.pulumi.aws.s3.BucketCorsConfigurationV2Args;
import com.pulumi.aws.s3.BucketV2;
import com.pulumi.aws.s3.inputs.BucketCorsConfigurationV2CorsRuleArgs;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.s3bucket.Cors;

/** A bucket's rules for browsers. */
final class BucketCors {
    private BucketCors() {}

    static void create(AwsSite site, BucketV2 bucket, Cors cors) {
        new BucketCorsConfigurationV2(
                site.name("cors"),
                BucketCorsConfigurationV2Args.builder()
                        .bucket(bucket.id())
                        .corsRules(cors.getCorsRulesList().stream()
                                .map(BucketCors::toArgs)
                                .toList())
                        .build(),
                site.options());
    }

    private static BucketCorsConfigurationV2CorsRuleArgs toArgs(Cors.Rule rule) {
        var args = BucketCorsConfigurationV2CorsRuleArgs.builder()
                .allowedMethods(rule.getAllowedMethodsList())
                .allowedOrigins(rule.getAllowedOriginsList())
                .allowedHeaders(rule.getAllowedHeadersList())
                .exposeHeaders(rule.getExposeHeadersList());
        if (rule.getMaxAgeSeconds() > 0) {
            args.maxAgeSeconds(rule.getMaxAgeSeconds());
        }
        return args.build();
    }
}
