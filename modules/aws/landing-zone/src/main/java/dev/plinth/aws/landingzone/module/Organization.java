package dev.plinth.aws.landingzone.module;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.pulumi.aws.organizations.OrganizationalUnit;
import com.pulumi.aws.organizations.OrganizationalUnitArgs;
import com.pulumi.aws.organizations.OrganizationsFunctions;
import com.pulumi.aws.organizations.outputs.GetOrganizationResult;
import com.pulumi.core.Output;
import com.pulumi.deployment.InvokeOptions;
import com.pulumi.resources.InvokeArgs;
import dev.plinth.aws.common.AwsProvider;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.landingzone.AwsLandingZoneSpec;
import dev.plinth.aws.landingzone.LandingZone;
import dev.plinth.runtime.ModuleException;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The caller's organization, which must exist, and the units that are created under its root. */
record Organization(
        Output<GetOrganizationResult> found, Output<String> managementAccount, Map<String, Output<String>> unitIds) {
    /** Nothing if the spec has no use for one: it is then not looked up, so the caller need not have one. */
    static Optional<Organization> withUnits(AwsSite site, AwsLandingZoneSpec spec) {
        Set<String> names = new TreeSet<>(spec.getOrganizationalUnitsList());
        spec.getLandingzonesList().stream().map(LandingZone::getUnit).forEach(names::add);
        if (names.isEmpty()) {
            return Optional.empty();
        }
        Output<GetOrganizationResult> found = lookUp(
                site.provider(), spec.getLandingzonesCount() > 0 ? "spec.landingzones" : "spec.organizationalUnits");
        Output<String> root =
                found.applyValue(organization -> organization.roots().get(0).id());
        Map<String, Output<String>> unitIds = new TreeMap<>();
        for (String name : names) {
            OrganizationalUnitArgs args = OrganizationalUnitArgs.builder()
                    .name(name)
                    .parentId(root)
                    .tags(site.tags())
                    .build();
            unitIds.put(name, new OrganizationalUnit(site.name("unit/" + name), args, site.options()).id());
        }
        // Only the management account can create members, so a stated account is that one, and a plan can show it.
        Output<String> management = spec.getAccountId().isEmpty()
                ? found.applyValue(GetOrganizationResult::masterAccountId)
                : Output.of(spec.getAccountId());
        return Optional.of(new Organization(found, management, unitIds));
    }

    Output<String> unitId(String name) {
        return requireNonNull(unitIds.get(name));
    }

    /** It waits for the provider's id, which a plan never has, so there the result is unknown and nothing is asked. */
    private static Output<GetOrganizationResult> lookUp(AwsProvider provider, String path) {
        InvokeOptions options = new InvokeOptions(null, provider, provider.pluginVersion());
        return provider.id()
                .apply(id -> Output.of(OrganizationsFunctions.getOrganizationPlain(InvokeArgs.Empty, options)
                        .handle((organization, failure) -> {
                            // The engine does not report a failed lookup, so the module must.
                            if (failure != null) {
                                throw refusal(
                                        path,
                                        String.valueOf(
                                                Throwables.getRootCause(failure).getMessage()));
                            }
                            if (organization.roots().isEmpty()) {
                                throw refusal(path, "only its management account can see its root");
                            }
                            return organization;
                        })));
    }

    private static ModuleException refusal(String path, String reason) {
        return new ModuleException(
                path,
                "the AWS organization could not be read: " + reason.strip().replaceAll("\\s+", " "),
                "Units and landing zones need the credentials of an organization's management account.");
    }
}
