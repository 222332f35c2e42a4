package dev.plinth.kubernetes.externaldns.module;

import static dev.plinth.runtime.ImportContext.withoutDefaults;

import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.syntax.Data;
import dev.plinth.kubernetes.common.helm.ReleaseImport;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the spec of an external-dns that Helm has installed, from its release's id {@code NAMESPACE/NAME}. */
public final class Importer {
    private static final String CHART = "external-dns";

    private final ReleaseImport release;
    private final ImportContext context;
    private final ImportedFlags flags;

    Importer(ReleaseImport release, ImportContext context) {
        this.release = release;
        this.context = context;
        this.flags = new ImportedFlags(release.take("extraArgs"));
    }

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        return new Importer(ReleaseImport.of(context, CHART), context).spec();
    }

    Map<String, @Nullable Object> spec() throws IOException {
        Map<String, @Nullable Object> spec = release.spec();
        spec.putAll(provider());
        // With the kind's own defaults for these two, it would lose its records.
        spec.put("txtOwnerId", firstOf(release.takeText("txtOwnerId"), flags.take("txt-owner-id"), "default"));
        spec.put("txtPrefix", firstOf(release.takeText("txtPrefix"), flags.take("txt-prefix")));
        spec.putAll(withoutDefaults(
                "serviceAccountName", serviceAccount(),
                "externalDnsVersion", release.takeText("image.tag"),
                "sources", release.take("sources"),
                "policy", release.takeText("policy"),
                "resources", release.takeResources("resources"),
                "extraArgs", flags.rest(context),
                "values", recordSettings(spec.containsKey("digitalOcean"))));
        release.noteTheRest();
        return spec;
    }

    private Map<String, @Nullable Object> provider() throws IOException {
        String name = release.peek("provider") instanceof String
                ? release.takeText("provider")
                : firstOf(release.takeText("provider.name"), "aws");
        return switch (name) {
            case "aws" ->
                withoutDefaults(
                        "eks", withoutDefaults("route53ZoneId", zone(), "roleArn", release.takeText(Keys.AWS_ROLE)));
            case "google" ->
                withoutDefaults(
                        "gke",
                        withoutDefaults(
                                "projectId", required(flags.take("google-project"), "project-id"),
                                "dnsZoneId", zone(),
                                "serviceAccountEmail", release.takeText(Keys.GOOGLE_ACCOUNT)));
            case "azure", "azure-dns" -> azure();
            case "cloudflare" ->
                withoutDefaults(
                        "cloudflare",
                        withoutDefaults(
                                "apiToken", token(),
                                "dnsZoneId", zone(),
                                "isProxied", flags.takeSwitch(Keys.PROXIED_FLAG)));
            case "digitalocean" -> digitalOcean();
            default ->
                throw new IOException("this kind has no block for its provider, " + Excerpt.quote(name)
                        + "; import it as a KubernetesHelmRelease");
        };
    }

    private Map<String, @Nullable Object> azure() {
        var unused = release.take(Keys.AZURE_LABEL);
        String zone = flags.take(Keys.ZONE_FLAG);
        return withoutDefaults(
                "aks",
                withoutDefaults(
                        "dnsZoneId", required(zone.startsWith("/subscriptions/") ? zone : "", "zone-resource-id"),
                        "managedIdentityClientId", release.takeText(Keys.AZURE_CLIENT)));
    }

    private Map<String, @Nullable Object> digitalOcean() {
        List<?> domains = Data.listAt(release.take("domainFilters"));
        domains.stream().skip(1).forEach(domain -> flags.add("--domain-filter=" + domain));
        return withoutDefaults(
                "digitalOcean",
                withoutDefaults("apiToken", token(), "dnsZone", required(Data.textAt(domains, 0), "domain")));
    }

    /** The values that choose its records, none of them secret. Without them it would reach further than it does. */
    private Map<String, @Nullable Object> recordSettings(boolean withoutDomains) {
        Map<String, @Nullable Object> values = withoutDefaults();
        for (String key : List.of(
                "domainFilters",
                "excludeDomains",
                "labelFilter",
                "annotationFilter",
                "managedRecordTypes",
                "namespaced",
                "registry",
                "txtSuffix")) {
            if (!withoutDomains || !key.equals("domainFilters")) {
                values.putAll(withoutDefaults(key, release.take(key)));
            }
        }
        return values;
    }

    private String zone() {
        return required(flags.take(Keys.ZONE_FLAG), "zone-id");
    }

    private Map<String, String> token() {
        context.note("Set the variable under apiToken. The token then goes in a Secret of this manifest's own.");
        return context.secret(release.name() + "-api-token");
    }

    private String required(String value, String placeholder) {
        if (!value.isEmpty()) {
            return value;
        }
        context.note("The release does not say what belongs at <" + placeholder + ">. Fill it in.");
        return "<" + placeholder + ">";
    }

    /** As the chart names it. */
    private String serviceAccount() {
        String chart = firstOf(Data.textAt(release.peek("nameOverride")), CHART);
        return firstOf(
                release.takeText("serviceAccount.name"),
                Data.textAt(release.peek("fullnameOverride")),
                release.name().contains(chart) ? release.name() : release.name() + "-" + chart);
    }

    private static String firstOf(String... texts) {
        return Stream.of(texts).filter(text -> !text.isEmpty()).findFirst().orElse("");
    }
}
