package dev.plinth.aws.common;

import dev.plinth.aws.common.types.AwsTypes;
import dev.plinth.core.api.Internal;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.provider.HooksByType;
import dev.plinth.runtime.provider.Identity;
import dev.plinth.runtime.provider.ProviderSettings;
import dev.plinth.runtime.provider.ResourceTypes;
import dev.plinth.runtime.provider.StoredResource;
import dev.plinth.runtime.provider.TargetId;
import dev.plinth.runtime.provider.WrongTarget;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A stack's AWS account is the one that the provider itself signs in to. */
@Internal
public final class AwsHooks implements HooksByType {
    private static final Pattern ACCOUNT_OF_ARN = Pattern.compile("arn:[^:]+:[^:]+:[^:]*:([0-9]{12}):.*");
    private static final Pattern NOT_ALLOWED = Pattern.compile("account ID not allowed: ([0-9]{12})");
    private static final Pattern HARMLESS_PART =
            Pattern.compile("aws:s3/bucket(CorsConfigurationV2|LifecycleConfigurationV2|LoggingV2):.*");

    @Override
    public ResourceTypes types() {
        return AwsTypes.ALL;
    }

    @Override
    public String pulumiPackage() {
        return "aws";
    }

    @Override
    public TargetId findTarget(ProviderSettings settings) throws IOException {
        // One that assumes a role goes to the role's account, and may not be able to until that account is ready.
        Optional<TargetId> ofRole = allowedAccount(settings)
                .filter(any -> !settings.text("assumeRole").isEmpty());
        if (ofRole.isPresent()) {
            return ofRole.get();
        }
        String account;
        try {
            account = Data.textAt(
                    settings.functions().call("aws:index/getCallerIdentity:getCallerIdentity"), "accountId");
        } catch (IOException e) {
            Matcher refused = NOT_ALLOWED.matcher(String.valueOf(e.getMessage()));
            if (refused.find() && allowedAccount(settings).isPresent()) {
                throw new WrongTarget(
                        "accountId names " + allowedAccount(settings).get().description() + ", but this run would use "
                                + account(refused.group(1)).description(),
                        targetAdvice() + " accountId is in the manifest, or in the aws block of its environment.");
            }
            throw e;
        }
        if (account.isEmpty()) {
            throw new IOException("AWS named no account for these credentials");
        }
        return account(account);
    }

    @Override
    public String targetAdvice() {
        return "Check AWS_PROFILE and the other AWS variables.";
    }

    /** A bucket's ARN names no account, but nearly every other does. */
    @Override
    public Optional<TargetId> inferTarget(ProviderSettings stored, List<StoredResource> resources) {
        // A program sees the resources of member accounts too, and an organization's ARNs name its management account.
        return allowedAccount(stored)
                .or(() -> resources.stream()
                        .sorted(Comparator.comparing(
                                resource -> !resource.type().startsWith("aws:organizations/")))
                        .map(resource -> ACCOUNT_OF_ARN.matcher(Data.textAt(resource.outputs(), "arn")))
                        .filter(Matcher::matches)
                        .findFirst()
                        .map(arn -> account(arn.group(1))));
    }

    @Override
    public boolean staysOnThisMachine(ProviderSettings settings) {
        return settings.variable("AWS_ENDPOINT_URL").isPresent()
                && settings.variable("AWS_IGNORE_CONFIGURED_ENDPOINT_URLS").isEmpty()
                && settings.environment().entrySet().stream()
                        .filter(variable -> variable.getKey().startsWith("AWS_ENDPOINT_URL"))
                        .allMatch(variable -> ProviderSettings.isLoopback(variable.getValue()));
    }

    @Override
    public Optional<String> ownerInput(String type) {
        return Optional.of("bucket")
                .filter(any -> BucketParts.include(type))
                .or(() -> HooksByType.super.ownerInput(type));
    }

    /** Versioning and replication keep copies, and a policy that denies something guards the objects. */
    @Override
    public boolean isSetting(StoredResource resource) {
        return HooksByType.super.isSetting(resource)
                || HARMLESS_PART.matcher(resource.type()).matches()
                || (resource.type().equals("aws:s3/bucketPolicy:BucketPolicy")
                        && resource.inputs().get("policy") instanceof String policy
                        && !policy.contains("Deny"));
    }

    @Override
    public Optional<String> idOfPart(String type, String ownerId) {
        return BucketParts.include(type) ? Optional.of(ownerId) : HooksByType.super.idOfPart(type, ownerId);
    }

    /** Many ids are names that recur in other regions and accounts, but an ARN does not, unless the sandbox made it up. */
    @Override
    public Optional<Identity> identityOf(StoredResource resource) {
        if (isBucket(resource.type())) {
            return idOf(resource.type(), resource.inputs())
                    .or(() -> idOf(resource.type(), resource.outputs()))
                    .map(name -> Identity.global("S3 bucket", name));
        }
        if (BucketParts.include(resource.type())) {
            return Optional.of(Data.textAt(resource.inputs(), "bucket"))
                    .filter(name -> !name.isEmpty())
                    .map(name -> Identity.global(sortOf(resource.type()) + " of the bucket", name));
        }
        return Optional.of(Data.textAt(resource.outputs(), "arn"))
                .filter(arn -> arn.startsWith("arn:") && !resource.id().startsWith("sandbox-"))
                .map(arn -> Identity.global(sortOf(resource.type()), arn));
    }

    @Override
    public String sortOf(String type) {
        return type.replaceFirst("/.*:", ":").replaceFirst("V2$", "");
    }

    @Override
    public StoredResource asAdopted(StoredResource found, Map<String, @Nullable Object> wanted) {
        Map<String, @Nullable Object> inputs = found.inputs();
        inputs.remove("tagsAll");
        return HooksByType.super.asAdopted(found.with("inputs", inputs), wanted);
    }

    @Override
    public Optional<String> adviceOn(String error) {
        return Optional.of("Empty the bucket, old versions too, or first deploy it with forceDestroy.")
                .filter(any -> error.contains("BucketNotEmpty"));
    }

    private static Optional<TargetId> allowedAccount(ProviderSettings settings) {
        List<?> allowed = Data.listAt(Data.parse("allowedAccountIds.json", settings.text("allowedAccountIds")));
        return allowed.size() == 1 ? Optional.of(account(String.valueOf(allowed.get(0)))) : Optional.empty();
    }

    private static boolean isBucket(String type) {
        return type.matches("aws:s3/bucket(V2)?:Bucket(V2)?");
    }

    private static TargetId account(String id) {
        return new TargetId(id, "", "the AWS account " + id);
    }
}
