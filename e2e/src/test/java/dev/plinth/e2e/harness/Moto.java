package dev.plinth.e2e.harness;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A new, empty moto on loopback. It stands in for AWS behind the real provider, and checks no permissions. */
public final class Moto implements AutoCloseable {
    /** The account of {@link #environment()}. */
    public static final String ACCOUNT = "123456789012";

    public static final String OTHER_ACCOUNT = "210987654321";

    private static final String DEFAULT_REGION = "us-east-1";
    private static final Path PYTHON = Run.ROOT.resolve(".tools/moto/bin/python");
    private static final Path CLIENT = Run.ROOT.resolve("e2e/src/test/moto/client.py");

    private final Path folder = Scratch.folder();
    private final int port = Scratch.freePort();
    private final Run.Started server =
            Scratch.serve(Run.ROOT.resolve("tools/moto_server").toString(), "--port", Integer.toString(port));

    public Moto() {
        // The landing zone's example names this profile.
        Scratch.write(
                folder.resolve("credentials"),
                "[management]\naws_access_key_id = testing\naws_secret_access_key = testing\n");
        Scratch.waitUntil(() -> server.soFar().contains("Running on"), server::soFar);
    }

    /** The variables that send every call of a run here. */
    public Map<String, String> environment() {
        String address = "http://127.0.0.1:" + port;
        return Map.ofEntries(
                Map.entry("AWS_ENDPOINT_URL", address),
                Map.entry("AWS_EC2_METADATA_DISABLED", "true"),
                Map.entry("AWS_ACCESS_KEY_ID", "testing"),
                Map.entry("AWS_SECRET_ACCESS_KEY", "testing"),
                // Empty, so that these variables also undo those of another account.
                Map.entry("AWS_SESSION_TOKEN", ""),
                Map.entry("AWS_REGION", DEFAULT_REGION),
                Map.entry("AWS_DEFAULT_REGION", DEFAULT_REGION),
                Map.entry("AWS_CONFIG_FILE", folder.resolve("config").toString()),
                Map.entry(
                        "AWS_SHARED_CREDENTIALS_FILE",
                        folder.resolve("credentials").toString()),
                // A client that ignores AWS_ENDPOINT_URL ends up here too, and fails.
                Map.entry("HTTP_PROXY", address),
                Map.entry("HTTPS_PROXY", address),
                Map.entry("NO_PROXY", "127.0.0.1,localhost"));
    }

    /** The same, with the credentials of any other account. */
    public Map<String, String> environmentOf(String account) {
        Object key = Data.at(
                call(
                        DEFAULT_REGION,
                        "sts",
                        "assume_role",
                        Map.of("RoleArn", "arn:aws:iam::" + account + ":role/test", "RoleSessionName", "test")),
                "Credentials");
        Map<String, String> environment = new HashMap<>(environment());
        environment.put("AWS_ACCESS_KEY_ID", Data.textAt(key, "AccessKeyId"));
        environment.put("AWS_SECRET_ACCESS_KEY", Data.textAt(key, "SecretAccessKey"));
        environment.put("AWS_SESSION_TOKEN", Data.textAt(key, "SessionToken"));
        return environment;
    }

    /** Calls an operation under its name and parameters in boto3, and gives the reply. A refusal fails the test. */
    public Object call(String region, String service, String operation, Map<String, ?> parameters) {
        return callAs(ACCOUNT, region, service, operation, parameters);
    }

    public Object callAs(String account, String region, String service, String operation, Map<String, ?> parameters) {
        return client("call", account, region, service, operation, Json.compact(parameters));
    }

    /** Makes {@link #ACCOUNT} the management account of a new organization. */
    public void createOrganization() {
        call(DEFAULT_REGION, "organizations", "create_organization", Map.of("FeatureSet", "ALL"));
    }

    public void putObject(String bucket, String key) {
        call(DEFAULT_REGION, "s3", "put_object", Map.of("Bucket", bucket, "Key", key, "Body", "content"));
    }

    /** For a region's only RDS instance. */
    public void setDatabaseProtection(String region, boolean on) {
        String instance = Data.textAt(
                call(region, "rds", "describe_db_instances", Map.of()), "DBInstances", 0, "DBInstanceIdentifier");
        call(region, "rds", "modify_db_instance", Map.of("DBInstanceIdentifier", instance, "DeletionProtection", on));
    }

    /** What was created and is still there, in any account and region, as in {@code s3:bucket assets in 123456789012}. */
    public List<String> contents() {
        return Data.listAt(client("contents")).stream().map(String::valueOf).toList();
    }

    private Object client(String... arguments) {
        List<String> command = Stream.concat(Stream.of(PYTHON.toString(), CLIENT.toString()), Stream.of(arguments))
                .toList();
        return Run.of(folder, environment(), command).succeeded().json();
    }

    @Override
    public void close() {
        server.stop();
    }
}
