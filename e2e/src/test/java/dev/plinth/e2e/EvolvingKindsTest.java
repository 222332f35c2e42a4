package dev.plinth.e2e;

import static dev.plinth.e2e.harness.Workspace.manifest;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.Cli;
import dev.plinth.e2e.harness.CompanyKinds;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A company's kind has the name of a built-in one, and then gets new names and a second version. */
class EvolvingKindsTest {
    private static final String MODULE = "modules/digitalocean/vpc";
    private static final String JAVA = MODULE + "/src/main/java/acme/digitalocean/vpc/module/";
    private static final String V1 = "proto/acme/digitalocean/v1/vpc.proto";
    private static final String BUILT_IN = "plinth/digitalocean/v1/vpc.proto";
    private static final String PROTO = """
            syntax = "proto3";
            package acme.digitalocean.v1;
            import "plinth/v1/options.proto";
            // Acme's network.
            message DigitalOceanVpcSpec {
              option (plinth.v1.kind) = {};
              // Where it is.
              string site = 1 [(plinth.v1.field).destroys = {what: "the network", instead: "Add one."}];
            }
            // Its outputs.
            message DigitalOceanVpcOutputs {
              // Its id.
              string net_id = 1;
            }
            """;
    private static final String RESOURCES = """
            package acme.digitalocean.vpc.module;
            import acme.digitalocean.vpc.*;
            import dev.plinth.digitalocean.common.DigitalOcean;
            import dev.plinth.digitalocean.common.sdk.*;
            public final class Resources {
                public static Outputs create(dev.plinth.runtime.ModuleContext context, Locals locals) {
                    Vpc vpc = new Vpc(
                            locals.resourceName("network"),
                            VpcArgs.builder().name(locals.name()).region(locals.spec().getSite()).build(),
                            context.options(DigitalOcean.provider(context, locals)).build());
                    return Outputs.builder().netId(vpc.id());
                }
            }
            """;

    private final Workspace shop = new Workspace().write("plinth.yaml", "name: shop");
    private final CompanyKinds acme = new CompanyKinds(MODULE);

    @BeforeEach
    void buildTheCompanysKind() {
        // Like a jar of the first release, it does not say who its owner is.
        acme.write(V1, PROTO)
                .generate(BUILT_IN)
                .write(JAVA + "Resources.java", RESOURCES)
                .edit(
                        MODULE + "/target/plinth/java/acme/digitalocean/vpc/Registration.java",
                        "@Override\n    public String owner()",
                        "String unused()")
                .pack();
        shop.environment().put("PLINTH_MODULE_PATH", acme.path());
    }

    private void addSecondVersion() {
        acme.write(
                        "proto/acme/digitalocean/v2/vpc.proto",
                        PROTO.replace("digitalocean.v1", "digitalocean.v2").replaceFirst("site = 1.*", "zone = 1;"))
                .generate(BUILT_IN);
    }

    private Run plinth(String arguments) {
        return shop.plinth(arguments + " --sandbox");
    }

    private List<String> idsIn(String kindAndName) {
        return shop.sandboxResources("shop." + kindAndName).stream()
                .filter(resource -> Data.textAt(resource, "type").endsWith(":Vpc"))
                .map(resource -> Data.textAt(resource, "id"))
                .toList();
    }

    @Test
    void everyCommandTellsTheKindsAndTheVersionsApart() {
        addSecondVersion();
        acme.pack();

        assertThat(shop.plinth("kinds").succeeded().out())
                .containsPattern("(?m)^DigitalOceanVpc +vpc +Acme's network. Versions: v1, v2.")
                .containsPattern("(?m)^plinth.DigitalOceanVpc +plinth_vpc +A private network")
                .contains("DigitalOceanVpc means acme.DigitalOceanVpc");
        assertThat(shop.plinth("explain DigitalOceanVpc@v2.zone").succeeded().out())
                .contains("Where it is");
        assertThat(shop.plinth("explain plinth.DigitalOceanVpc.region")
                        .succeeded()
                        .out())
                .contains("Where the network is");
        assertThat(shop.plinth("example DigitalOceanVpc@v2").succeeded().out()).contains("plinth.dev/v2", "zone");
        assertThat(shop.plinth("example DigitalOceanVpc@v3").failed().err()).contains("It has: v1, v2.");
        assertThat(shop.plinth("module-dir vpc").succeeded().out()).startsWith(acme.path());
        assertThat(shop.plinth("schema").succeeded().out())
                .contains(
                        "acme.digitalocean.v1.DigitalOceanVpcSpec",
                        "acme.digitalocean.v2.DigitalOceanVpcSpec",
                        "plinth.digitalocean.v1.DigitalOceanVpcSpec");

        shop.write(
                "a.yaml",
                shop.plinth("example plinth.DigitalOceanVpc").succeeded().out()
                        + manifest("DigitalOceanVpc", "net", "site: nyc3"));
        shop.plinth("plan .").succeeded();

        Workspace platform = new Workspace().write("Pulumi.yaml", "name: platform\nruntime: java\n");
        platform.environment().put("PLINTH_MODULE_PATH", acme.path());
        String ours = "  platform:vpc: {enabled: true, site: nyc3}\n";
        String theirs = "  platform:plinth_vpc: {enabled: true, region: nyc3}\n";
        for (String module : List.of(ours, theirs)) {
            assertThat(platform.write("Pulumi.dev.yaml", "config:\n" + module)
                            .plinth("plan Pulumi.dev.yaml")
                            .succeeded()
                            .err())
                    .doesNotContain("warning");
        }
        assertThat(platform.write("Pulumi.dev.yaml", "config:\n" + ours + theirs)
                        .plinth("validate Pulumi.dev.yaml")
                        .failed()
                        .out())
                .contains("one stack cannot hold both");
    }

    @Test
    @Tag("engine")
    void itsStackOutlivesANamesakeNewNamesAndASecondVersion() {
        shop.write("a.yaml", manifest("DigitalOceanVpc", "net", "site: nyc3"));
        plinth("up --yes .").succeeded();
        List<String> ids = idsIn("DigitalOceanVpc.net");
        assertThat(ids).hasSize(1);

        shop.write("a.yaml", manifest("plinth.DigitalOceanVpc", "net", "region: nyc3"));
        assertThat(plinth("up --yes .").failed().err()).contains("acme.DigitalOceanVpc -> plinth.DigitalOceanVpc");
        assertThat(plinth("destroy --yes .").failed().err()).contains("was deployed as acme.DigitalOceanVpc");

        // From here on, the record is as earlier releases wrote it.
        Path state = shop.sandboxState("shop.DigitalOceanVpc.net");
        Scratch.write(state, Scratch.read(state).replaceAll("\"owner\": *\"acme\",", ""));
        assertThat(Scratch.read(state)).doesNotContain("\"owner\"");
        assertThat(plinth("up --yes .").failed().err()).contains("acme.DigitalOceanVpc -> plinth.DigitalOceanVpc");

        acme.edit(V1, "site = 1 [", "place = 1 [(plinth.v1.field).aliases = \"site\", ")
                .edit(V1, "net_id = 1", "network_id = 1 [(plinth.v1.field).aliases = \"net_id\"]")
                .edit(JAVA + "Resources.java", "getSite", "getPlace")
                .edit(JAVA + "Resources.java", "netId", "networkId");
        addSecondVersion();
        acme.edit(JAVA + "ConversionFromV2.java", "fields) {", "fields) { fields.move(\"zone\", \"place\");")
                .pack();
        String second = manifest("DigitalOceanVpc", "net", "zone: nyc3").replace("dev/v1", "dev/v2");
        shop.write("a.yaml", second.replace("nyc3", "fra1"));
        assertThat(plinth("up --yes .").failed().err())
                .contains("a.yaml:5:14", "\"nyc3\" -> \"fra1\"", "deletes the network");

        // The stack still has the output under its old name only.
        shop.write("a.yaml", second)
                .write(
                        "b.yaml",
                        manifest(
                                "plinth.DigitalOceanVpc",
                                "user",
                                "region: nyc3, description: {valueFrom: {kind: DigitalOceanVpc, name: net, fieldPath: network_id}}"));
        plinth("up --yes --only user .").succeeded();
        assertThat(Scratch.read(shop.sandboxState("shop.DigitalOceanVpc.user"))).contains(ids.get(0));
        assertThat(Workspace.statuses(plinth("status --format json .").succeeded()))
                .isEqualTo(Map.of("net", "deployed", "user", "deployed"));

        for (String proto : List.of(V1, V1.replace("v1", "v2"))) {
            acme.edit(proto, "DigitalOceanVpc", "Network");
        }
        acme.edit(V1, "kind) = {}", "kind) = {aliases: \"DigitalOceanVpc\"}")
                .edit(JAVA + "ConversionFromV2.java", "DigitalOceanVpc", "Network")
                .generate(BUILT_IN)
                .pack();
        assertThat(plinth("up --yes --prune .").succeeded().out()).contains("> move ");
        assertThat(idsIn("Network.net")).isEqualTo(ids);
        assertThat(shop.sandboxState("shop.DigitalOceanVpc.net")).doesNotExist();
        assertThat(Scratch.read(shop.sandboxState("shop.Network.net"))).contains("\"net_id\"", "\"network_id\"");
    }

    @Test
    @Tag("engine")
    void underPlainPulumiANamesakeIsRefusedTheStack() {
        shop.write("ours.yaml", manifest("DigitalOceanVpc", "net", "site: nyc3"))
                .write("theirs.yaml", manifest("DigitalOceanVpc", "net", "region: nyc3"));
        String copy = "rm -rf m; mkdir m; ln -s %1$s/target m/target; cp %1$s/Pulumi.yaml m; ";
        String up = "STACK_INPUT_FILE=$PWD/%s " + Cli.LAUNCHER
                + " sandbox -- sh -ec 'cd m; pulumi stack select --create try; pulumi up --yes --skip-preview'";

        shop.shell(copy.formatted(acme.path() + "/" + MODULE) + up.formatted("ours.yaml"))
                .succeeded();
        Run refused = shop.shell(copy.formatted(Run.ROOT.resolve(MODULE)) + up.formatted("theirs.yaml"))
                .failed();

        assertThat(refused.out() + refused.err()).contains("acme.DigitalOceanVpc -> plinth.DigitalOceanVpc");
    }
}
