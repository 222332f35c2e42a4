package dev.plinth.e2e;

import static dev.plinth.e2e.harness.ControlPlane.base64;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import dev.plinth.core.manifest.Secrets;
import dev.plinth.core.sops.SopsCommand;
import dev.plinth.core.sops.SopsFile;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.Loaded;
import dev.plinth.e2e.harness.Moto;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Stack;
import dev.plinth.e2e.harness.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The example web-app on the real API server, with the real sops and age. No container runs: readiness is simulated. */
@Tag("engine")
class WebAppTest {
    private static final String MODULE = "modules/kubernetes/helm-release/";

    private final Workspace shop = Workspace.ofExample("web-app");
    private final StringBuilder seen = new StringBuilder();
    private final ControlPlane cluster = ControlPlane.get();

    private void prepare(String project) {
        shop.use(cluster);
        shop.environment().put("SOPS_AGE_KEY_FILE", "example-key.txt");
        shop.edit("plinth.yaml", "name: shop", "name: " + project);
        setApiKey(Stack.MARKER + "-first");
    }

    private void setApiKey(String value) {
        shop.shell("sops set secrets/dev.enc.yaml '[\"web\"][\"apiKey\"]' '\"" + value + "\"'")
                .succeeded();
    }

    private Run plinth(String arguments) {
        Run run = shop.plinth(arguments);
        seen.append(run.output());
        return run;
    }

    private static void assertAbsent(CharSequence text, String... secrets) {
        for (String secret : secrets) {
            assertThat(text)
                    .doesNotContain(
                            secret,
                            base64(secret),
                            Hashing.sha256().hashString(secret, UTF_8).toString());
        }
    }

    @Test
    void deploysToDevAndShowsNoSecret() {
        prepare("webapp");
        // A secret in a list, beside the one under a key.
        shop.edit(
                "web.yaml",
                "    env:\n",
                "    env:\n      - {name: PGPASS, value: {$expr: \"pw-${urlEscape(Database.db.password)}\"}}\n");
        plinth("preview --env dev --out .plan.json .").succeeded();
        seen.append(Scratch.read(shop.folder().resolve(".plan.json")));
        plinth("up --env dev --plan .plan.json --verbose .").succeeded();

        Matcher url = Pattern.compile(
                        "postgres://app:([0-9a-f]{32})@(db-[0-9a-f]{8})\\.webapp-dev\\.svc:5432/app\\?application_name=webapp")
                .matcher(cluster.secret("webapp-dev", "web", "DATABASE_URL"));
        assertThat(url.matches()).isTrue();
        String password = url.group(1);
        assertThat(cluster.secret("webapp-dev", url.group(2), "password")).isEqualTo(password);
        assertThat(cluster.secret("webapp-dev", "web", "API_KEY")).isEqualTo(Stack.MARKER + "-first");
        assertThat(Data.at(cluster.helmRelease("webapp-dev", "web"), "config", "env"))
                .isEqualTo(List.of(
                        Map.of("name", "PGPASS", "value", "pw-" + password),
                        Map.of("name", "DATABASE_PORT", "value", 5432L)));
        plinth("preview --env dev --expect-no-changes .").succeeded();
        assertThat(Workspace.statuses(plinth("status --env dev --format json ."))
                        .values())
                .containsOnly("deployed");

        plinth("preview --env dev --only web --out .plan.json .").succeeded();
        setApiKey(Stack.MARKER + "-second");
        assertThat(plinth("up --env dev --plan .plan.json .").failed().err()).contains("stale-plan");
        shop.edit("plinth.yaml", "replicas: 1", "replicas: 2");
        assertThat(plinth("up --env dev --yes --only web .").succeeded().out())
                .contains("values.apiKey: [secret] -> [secret]", "values.replicaCount: 1 -> 2");
        assertThat(cluster.secret("webapp-dev", "web", "API_KEY")).isEqualTo(Stack.MARKER + "-second");

        plinth("outputs --env dev .").succeeded();
        plinth("build --explain --env dev .").succeeded();
        assertAbsent(
                seen + Scratch.read(shop.folder().resolve(".plan.json")),
                password,
                Stack.MARKER + "-first",
                Stack.MARKER + "-second");
        assertAbsent(Scratch.readAll(shop.home().resolve("state")), password, Stack.MARKER);
        assertThat(seen).doesNotContain("plinth-unknown");
    }

    @Test
    void aPlainPulumiUpReadsTheSame() {
        prepare("plainapp");
        shop.environment()
                .putAll(Map.of("PULUMI_BACKEND_URL", "file://" + shop.home(), "PULUMI_CONFIG_PASSPHRASE", "test"));
        plinth("up --env dev --yes --only shop,db --project neighbour .").succeeded();
        assertThat(plinth("preview --env dev web.yaml").failed().err())
                .as("the neighbour's is not taken")
                .contains("Database 'db' is not deployed");
        plinth("up --env dev --yes --only shop,db .").succeeded();
        Path module = Scratch.folder();
        Scratch.write(
                module.resolve("Pulumi.yaml"),
                Scratch.read(Run.ROOT.resolve(MODULE + "Pulumi.yaml"))
                        .replace("target/", Run.ROOT.resolve(MODULE + "target") + "/"));
        String up = "export SOPS_AGE_KEY_FILE=$PWD/example-key.txt STACK_INPUT_FILE=$PWD/web.yaml; cd " + module
                + "; pulumi stack select --create dev; pulumi up --yes --skip-preview --diff";

        seen.append(shop.shell(up).succeeded().output());
        String url = cluster.secret("plainapp-dev", "web", "DATABASE_URL");
        assertThat(url).matches("postgres://app:[0-9a-f]{32}@db-.*:5432/app\\?application_name=plainapp");
        assertThat(Data.mapAt(cluster.helmRelease("plainapp-dev", "web"), "config"))
                .containsEntry("apiKey", Stack.MARKER + "-first")
                .containsEntry("host", "shop.dev.example.org")
                .containsEntry("env", List.of(Map.of("name", "DATABASE_PORT", "value", 5432L)));

        shop.edit("web.yaml", "  path:", "  releaseName: {$expr: \"${Database.db.password}\"}\n  path:");
        Run refused = shop.shell(up).failed();
        assertThat(refused.output()).contains("web.yaml:6", "secret-in-plain-field");
        assertAbsent(
                seen + refused.output() + Scratch.readAll(shop.home().resolve(".pulumi/stacks")),
                url.replaceAll(".*app:|@.*", ""),
                Stack.MARKER);
    }

    @Test
    @Tag("long")
    void prodDeploysOnRdsFromASavedPlan() {
        prepare("prodapp");
        try (Moto moto = new Moto()) {
            shop.environment().putAll(moto.environment());
            plinth("preview --env prod --out .plan.json .").succeeded();
            plinth("up --env prod --plan .plan.json .").succeeded();

            String url = cluster.secret("prodapp-prod", "web", "DATABASE_URL");
            assertThat(url)
                    .matches("postgres://app:[0-9a-f]{32}@.*rds\\.amazonaws\\.com:5432/app\\?application_name=prodapp");
            assertThat(Data.mapAt(cluster.helmRelease("prodapp-prod", "web"), "config"))
                    .containsEntry("uploadsBucket", "uploads-example-org");
            assertThat(Data.listAt(
                            plinth("preview --all-envs --format json .")
                                    .succeeded()
                                    .json(),
                            "results"))
                    .extracting(result -> Data.textAt(result, "env") + " " + Data.textAt(result, "status"))
                    .hasSize(7)
                    .containsOnly("dev would-change", "prod unchanged");
            assertAbsent(
                    seen + Scratch.readAll(shop.home().resolve("state")),
                    url.replaceAll(".*app:|@.*", ""),
                    "example-prod-api-key");
        }
    }

    @Test
    @Tag("long")
    void aDeployedReleaseGainsADatabaseInOneRun() {
        prepare("growingapp");
        String web = Scratch.read(shop.folder().resolve("web.yaml"));
        shop.write("web.yaml", web.replaceAll("\\{\\$expr: \"\\$\\{Database[^\"]*\"}", "none"));
        plinth("up --env dev --yes --only shop,web .").succeeded();

        shop.write(
                "web.yaml",
                web.replace("shop.${vars.domain}", "${Database.db.host}")
                        .replace("  path:", "  timeoutSeconds: {$expr: \"${size(Database.db.host) * 10}\"}\n  path:"));
        assertThat(plinth("up --env dev --yes .").succeeded().out())
                .contains("values.host: \"shop.dev.example.org\" -> [unknown]", "timeout: 300 -> [unknown]");
        assertThat(Data.textAt(cluster.helmRelease("growingapp-dev", "web"), "config", "host"))
                .matches("db-[0-9a-f]{8}\\.growingapp-dev\\.svc");
    }

    @Test
    void saysWhySopsFailed() {
        prepare("sopsfaults");
        Map<String, String> environment = new HashMap<>(shop.environment());
        environment.put("PATH", Run.TOOLS.toString());
        environment.remove("SOPS_AGE_KEY_FILE");
        Loaded keyless = Loaded.in("dev", shop.folder());
        Secrets.read(keyless.named("web"), environment, keyless.problems());
        assertThat(keyless.report()).contains("web.yaml:16", "sops has no key that opens it");

        environment.put(
                "SOPS_AGE_KEY_FILE", shop.folder().resolve("example-key.txt").toString());
        Loaded edited = Loaded.in(
                "dev",
                shop.edit("secrets/dev.enc.yaml", "sops:", "added_unencrypted: x\nsops:")
                        .folder());
        Secrets.read(edited.named("web"), environment, edited.problems());
        assertThat(edited.report()).contains("changed after it was encrypted");
    }

    @Test
    void decryptsEachFormatToTheVeryText() throws IOException {
        String text = "a\"b' #c: é\\n=";
        shop.write("s.yaml", "a: {b.c: " + Json.compact(text + "\n") + "}\nl:\n  # note\n  - 12345678\n  - true\n")
                .write("s.json", "{\"a\": " + Json.compact(text) + "}")
                .write("s.env", "A=x y=#z\n");
        shop.shell("for file in s.yaml s.json s.env; do sops encrypt --in-place $file; done")
                .succeeded();
        Map<String, String> environment = Map.of(
                "PATH",
                Run.TOOLS.toString(),
                "HOME",
                shop.home().toString(),
                "SOPS_AGE_KEY_FILE",
                shop.folder().resolve("example-key.txt").toString());

        for (List<String> expected : List.of(
                List.of("s.yaml", "a.b.c", text + "\n"),
                List.of("s.yaml", "l[0]", "12345678"),
                List.of("s.json", "a", text),
                List.of("s.env", "A", "x y=#z"))) {
            Path file = shop.folder().resolve(expected.get(0));
            assertThat(SopsCommand.decrypt(file, environment).find(expected.get(1)))
                    .contains(expected.get(2));
            assertThat(SopsFile.read(file).keys())
                    .containsExactlyInAnyOrderElementsOf(
                            SopsCommand.decrypt(file, environment).keys());
        }
    }
}
