package dev.plinth.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.fixture.ChartToolSpec;
import dev.plinth.core.load.LoadedProject;
import dev.plinth.core.load.ProjectLoader;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Change;
import dev.plinth.core.project.UpgradeRules;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Yaml;
import dev.plinth.core.version.ChosenRelease;
import dev.plinth.core.version.LockPolicy;
import dev.plinth.core.version.Publisher;
import dev.plinth.core.web.Web;
import dev.plinth.v1.Publication;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VersionsTest {
    /** The start of a tar file. A text that has it is served packed. */
    private static final String ARCHIVE = "\0".repeat(257) + "ustar";

    private static final String OPERATOR = "apiVersion: v1\nkind: Namespace\nmetadata: {name: first}\n";

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final String url = "http://127.0.0.1:" + server.getAddress().getPort();
    private final Map<String, String> served = new ConcurrentHashMap<>();
    private final Map<String, String> nextPages = new ConcurrentHashMap<>();
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private final Path folder;
    private final Map<String, String> variables;
    private Diagnostics problems = new Diagnostics();

    VersionsTest(@TempDir Path top) throws IOException {
        this.folder = Files.createDirectory(top.resolve("shop"));
        this.variables = Map.of("PLINTH_HOME", top.resolve("home").toString(), "PLINTH_OFFLINE", "1");
        server.createContext("/", exchange -> {
            try (exchange) {
                String path = exchange.getRequestURI().getPath();
                String text = served.get(path);
                requests.add(path);
                if (nextPages.containsKey(path)) {
                    exchange.getResponseHeaders().add("Link", "<" + url + nextPages.get(path) + ">; rel=\"next\"");
                }
                exchange.sendResponseHeaders(text == null ? 404 : 200, 0);
                exchange.getResponseBody().write(bytes(String.valueOf(text)));
            }
        });
        server.start();
        publish("v1.0.5", "v1.9.0", "v1.10.2", "v1.2.3", "v1.11.0-rc.1");
        chart("");
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private static byte[] bytes(String text) throws IOException {
        if (!text.startsWith(ARCHIVE)) {
            return text.getBytes(UTF_8);
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(text.getBytes(UTF_8));
        }
        return Arrays.copyOf(packed.toByteArray(), packed.size() - (text.endsWith("cut short") ? 4 : 0));
    }

    private void files(String version) throws IOException {
        write(
                "app.yaml",
                Tool.manifest(
                        "File",
                        "a",
                        "version: '%s', releaseUrl: '%s', releaseFeed: '%<s/feed'".formatted(version, url)));
    }

    private void publish(String... versions) {
        List<?> entries = Stream.of(versions)
                .map(version -> Json.object("version", version, "urls", List.of(version + ".tgz")))
                .toList();
        Stream.of(versions).forEach(version -> served.put("/" + version + ".tgz", ARCHIVE + version));
        served.put("/index.yaml", Yaml.write(Map.of("entries", Map.of("tool", entries))));
    }

    private void chart(String version) throws IOException {
        write(
                "app.yaml",
                Tool.manifest(
                        "Chart",
                        "a",
                        "repository: '" + url + "'" + (version.isEmpty() ? "" : ", version: " + version)));
    }

    private void write(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), text);
    }

    private List<Manifest> read(LockPolicy policy) {
        problems = new Diagnostics();
        requests.clear();
        List<String> paths = List.of(folder.toString());
        ProjectLoader loader = new ProjectLoader(Tool.KINDS, variables, problems).withLockPolicy(policy, false);
        LoadedProject loaded =
                loader.load(loader.project(paths, Optional.empty()), paths, InputStream.nullInputStream());
        loaded.saveLock();
        return loaded.graph().asGiven();
    }

    private ChosenRelease release(LockPolicy policy) {
        List<Manifest> manifests = read(policy);
        assertThat(report()).isEmpty();
        return manifests.get(0).release().orElseThrow();
    }

    private String refusal(LockPolicy policy) {
        read(policy);
        assertThat(problems.hasErrors()).isTrue();
        return report();
    }

    private String report() {
        return TextReport.plain(problems.sorted()).replace(folder + "/", "");
    }

    @ParameterizedTest
    @CsvSource({"0", "1", "2", "3", "4", "5", "6"})
    void theFirstThatNamesTheModuleWins(int first) throws IOException {
        IntFunction<String> file =
                rank -> rank < first ? "{\"file_tool\": \"2.1.0\"}" : "{\"chart_tool\": \"1.0." + rank + "\"}";
        chart(first == 0 ? "1.0.0" : "");
        write("environments/default.yaml", first <= 1 ? "modules: {old_tool: {default: {version: v1.0.1}}}" : "{}");
        write(
                "plinth.yaml",
                "default_versions.source: pins.json\nversions: {stack_name: true}\nversions.url: " + url
                        + "\nversions.channel: edge\n");
        write("pins.json", file.apply(2));
        write("versions/default.json", file.apply(3));
        write("default_versions.json", file.apply(4));
        served.put("/edge_versions.json", file.apply(5));

        assertThat(release(LockPolicy.RESOLVE).tag()).isEqualTo("v1.0." + first);
        assertThat(requests.isEmpty()).isEqualTo(first < 5);
    }

    @ParameterizedTest
    @CsvSource({"latest, v1.10.2", "1.9, v1.9.0", "v1.10, v1.10.2"})
    void aFloatingVersionIsTheNewestThatIsNoPreRelease(String asked, String found) throws IOException {
        chart(asked);

        assertThat(release(LockPolicy.RESOLVE).tag()).isEqualTo(found);
    }

    @Test
    void aLockHoldsUntilItIsUpdated() throws IOException {
        chart("latest");
        ChosenRelease first = release(LockPolicy.RESOLVE);
        String lock = Files.readString(folder.resolve("plinth.lock"));
        publish("v1.10.2", "v1.11.0");

        for (LockPolicy policy : List.of(LockPolicy.TOLERATE, LockPolicy.FROZEN, LockPolicy.RESOLVE)) {
            assertThat(release(policy).digests()).isEqualTo(first.digests()).isNotEmpty();
            assertThat(requests).isEmpty();
        }
        assertThat(folder.resolve("plinth.lock")).hasContent(lock);
        assertThat(release(LockPolicy.UPDATE).tag()).isEqualTo("v1.11.0");
        assertThat(release(LockPolicy.FROZEN).tag()).isEqualTo("v1.11.0");
    }

    @Test
    void withoutALockNothingIsLookedUpOrMadeUp() throws IOException {
        chart("latest");

        assertThat(refusal(LockPolicy.FROZEN)).contains("app.yaml:5:", "error[unlocked]", "plinth lock");
        assertThat(Data.at(read(LockPolicy.TOLERATE).get(0).toData(), "spec", "version"))
                .isEqualTo("latest");
        assertThat(report()).contains("warning[unlocked]");
        assertThat(requests).isEmpty();
        assertThat(folder.resolve("plinth.lock")).doesNotExist();
    }

    @Test
    void aChangedChartIsAnErrorOnUpdateAndBeforeADeployment() throws IOException {
        chart("latest");
        ChosenRelease locked = release(LockPolicy.RESOLVE);
        assertThat(locked.verifyChart(new Web(variables))).isTrue();
        String lock = Files.readString(folder.resolve("plinth.lock"));
        served.put("/v1.10.2.tgz", ARCHIVE + "something else");

        assertThat(refusal(LockPolicy.UPDATE)).contains("another SHA-256");
        assertThatThrownBy(() -> locked.verifyChart(new Web(variables))).hasMessageContaining("another SHA-256");
        assertThat(folder.resolve("plinth.lock")).hasContent(lock);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [{"tag_name": "v3.0.0", "prerelease": true}, {"tag_name": "v2.4.0"}, {"tag_name": "v2.3.9"}]
            {"tag_name": "v2.4.0"}
            \uFEFFv2.4.0
            v2.4.0
            v2.4.0 # the newest
            """)
    void filesAreLockedFromAFeedAndThenComeFromTheCache(String feed) throws IOException {
        served.putAll(Map.of("/feed", feed, "/v2.4.0/operator.yaml", OPERATOR));
        files("latest");
        release(LockPolicy.RESOLVE);
        served.put("/v2.4.0/operator.yaml", "second");
        ChosenRelease locked = release(LockPolicy.FROZEN);

        assertThat(locked.download("operator.yaml", new Web(variables)).text()).isEqualTo(OPERATOR);
        assertThat(requests).isEmpty();
        Web otherMachine =
                new Web(Map.of("PLINTH_HOME", folder.resolve(".other").toString()));
        assertThatThrownBy(() -> locked.download("operator.yaml", otherMachine))
                .hasMessageContaining("another SHA-256");
    }

    @Test
    void anOlderSeriesIsFoundOnALaterPage() throws IOException {
        served.putAll(Map.of(
                "/feed", "[{\"tag_name\": \"v1.60.0\"}, {\"tag_name\": \"v1.55.1\"}]",
                "/second", "[{\"tag_name\": \"v1.55.2\"}]",
                "/v1.55.2/operator.yaml", OPERATOR));
        nextPages.put("/feed", "/second");
        files("1.55");

        assertThat(release(LockPolicy.RESOLVE).tag()).isEqualTo("v1.55.2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /v2.4.0/operator.yaml | ''                                | Kubernetes objects: it is empty
            /v2.4.0/operator.yaml | <!DOCTYPE html><p>kind: Sign in   | Kubernetes objects: it is a web page
            /v2.4.0/operator.yaml | '# nothing'                       | it holds none
            /v2.4.0/operator.yaml | {"message": "LEAK"}               | at line 1 has no kind
            /v2.4.0/operator.yaml | kind: A~---~LEAK                  | at line 3 has no kind
            /v2.4.0/operator.yaml | kind: A~data: [LEAK               | does not parse
            /feed                 | ''                                | releases: it is empty
            /feed                 | <html>~v2.4.0~</html>             | releases: it is a web page
            /feed                 | {"message": "LEAK"}               | an entry has no tag_name
            /feed                 | [{"tag_name": "v2.4.0"},          | its JSON does not parse
            /feed                 | ~v2.4.0~v2.5.0, v2.6.0            | line 3 is not one tag
            /index.yaml           | <html>Sign in</html>              | chart index: it is a web page
            /index.yaml           | {"message": "LEAK"}               | chart index: it has no entries
            /v1.10.2.tgz          | ''                                | no whole .tgz archive
            /v1.10.2.tgz          | <html>Sign in</html>              | no whole .tgz archive
            /v1.10.2.tgz          | ARCHIVE cut short                 | no whole .tgz archive
            /stable_versions.json | ''                                | version file: it is empty
            /stable_versions.json | <html>LEAK</html>                 | version file: it is a web page
            /stable_versions.json | {"error": "LEAK", "status": 401}  | version file: it names no version
            """)
    void whatIsNotTheFileIsNeverLocked(String path, String answer, String reason) throws IOException {
        served.putAll(Map.of("/feed", "v2.4.0", "/v2.4.0/operator.yaml", OPERATOR));
        served.put(path, answer.replace("~", "\n").replace("ARCHIVE", ARCHIVE));
        if (path.endsWith("versions.json")) {
            write("plinth.yaml", "versions: {url: '" + url + "'}");
        } else if (path.equals("/feed") || path.endsWith("operator.yaml")) {
            files("latest");
        } else {
            chart("latest");
        }

        assertThat(refusal(LockPolicy.RESOLVE))
                .contains("error[version]", url + path + " is not ", reason)
                .doesNotContain("LEAK");
        assertThat(folder.resolve("plinth.lock")).doesNotExist();
    }

    @Test
    void aChannelIsLockedWithItsEntriesDigests() throws IOException {
        write("plinth.yaml", "versions: {url: '" + url + "/'}");
        served.put("/stable_versions.json", "{\"chart_tool\": \"1.2.3\"}");
        assertThat(refusal(LockPolicy.FROZEN)).contains("stable_versions.json is not in plinth.lock");
        release(LockPolicy.RESOLVE);
        served.put("/stable_versions.json", "{\"chart_tool\": \"latest\"}");

        assertThat(release(LockPolicy.RESOLVE))
                .matches(locked ->
                        locked.tag().equals("v1.2.3") && !locked.digests().isEmpty());
        assertThat(requests).isEmpty();
        assertThat(release(LockPolicy.UPDATE).tag()).isEqualTo("v1.10.2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            plinth.yaml           | default_versions: {source: nope.json}         | plinth.yaml:1:28: error[unreadable]
            plinth.yaml           | default_versions: {source: URL/nope.json}     | status 404
            plinth.yaml           | default_versions: {source: 'http://a:LEAK@b'} | must hold no login
            plinth.yaml           | versions: {url: URL}                          | plinth.yaml:1:17: error[version]
            plinth.yaml           | versions.chanel: edge                         | Did you mean 'channel'?
            default_versions.json | {"widget": "1.0.0"}                           | default_versions.json:1:2: error[version]: the module 'widget' has no version
            default_versions.json | {"chart_tool": "2.0.0"}                       | default_versions.json:1:16: error[rule.version]
            default_versions.json | {"chart_tool": "1.0.0", "old_tool": "1.0.1"}  | is set twice
            default_versions.json | {"chart_tool": "../1"}                        | this is not a version
            default_versions.json | {"chart_tool": "1.7"}                         | lists no release for 1.7
            default_versions.json | ["1.0.0"]                                     | must be an object
            default_versions.json | ' '                                           | is empty
            plinth.yaml           | default_versions.source: http://127.0.0.1:1/v.json?token=LEAK | must hold no login or token
            plinth.lock           | {format: 1, releases: [{kind: K, requested: "1.2", version: v1.20.0, sha256: {a: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}}]} | is no release of
            plinth.lock           | ' '                                           | Restore it from git
            plinth.lock           | format: 3                                     | a later release of Plinth
            plinth.lock           | <<<<<<< HEAD                                  | plinth.lock:1:
            """)
    void aMistakeHasAPlace(String file, String text, String expected) throws IOException {
        write(file, text.replace("URL", url));

        assertThat(refusal(LockPolicy.RESOLVE)).contains(expected).doesNotContain("LEAK");
    }

    @Test
    void aFailedLookUpIsAnErrorAndLocksNothing() throws IOException {
        chart("latest");
        served.clear();

        assertThat(refusal(LockPolicy.RESOLVE)).contains("app.yaml:5:", "status 404");
        assertThat(folder.resolve("plinth.lock")).doesNotExist();
    }

    @Test
    void aFileForMoreModulesThanOursLoadsWithWarnings() throws IOException {
        write(
                "default_versions.json",
                "{\"chart_tool\": \"1.2.3\", \"cilium\": \"1.16.1\", \"file_tol\": \"2.0.0\", \"file_tool\": null}");

        assertThat(read(LockPolicy.FROZEN).get(0).release().orElseThrow().tag()).isEqualTo("v1.2.3");
        assertThat(problems.sorted()).hasSize(3).noneMatch(Diagnostic::isError);
        assertThat(report()).contains("Did you mean 'file_tool'?");
    }

    @ParameterizedTest
    @CsvSource({
        "latest, '', true",
        "latest, latest, true",
        "latest, 1.9.0, false",
        "1.9.0, v1.9.0, true",
        "1.9.0, latest, false"
    })
    void anEnvironmentLocksWhatItWrote(String locked, String written, boolean valid) throws IOException {
        write(
                "environments/default.yaml",
                "modules: {chart_tool: {default: {version: " + locked + ", locked: [version]}}}");
        chart(written);

        assertThat(read(LockPolicy.RESOLVE)).as(this::report).hasSize(valid ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource({
        "1.1.0, v1.1.0,",
        "1.1.9, 1.2.0,",
        "1.9.0, 1.10.0,",
        "1.3.5, 1.4.1,",
        "1.9.0, 2.0.0,",
        "master, 1.0.0,",
        "1.5.0, latest,",
        "1.5.0-rc.1, 1.5.0,",
        "1.10.0, 1.9.9, downgrade",
        "v1.1.2, 1.1.1, downgrade",
        "1.5.0, 1.5.0-rc.1, downgrade",
        "1.5.0-rc.2, 1.5.0-rc.1, downgrade",
        "1.5.0-rc.2, 1.5.0-rc.10,",
        "1.3.4, 1.4.0-rc.1, from 1.3.5",
        "1.3.5-rc.1, 1.4.0, from 1.3.5",
        "1.1.0, 1.3.0, skips",
        "1.9.0, 2.1.0, skips",
        "1.3.4, 1.4.0, from 1.3.5"
    })
    void theGuardKnowsWhichUpgradesAreSupported(String before, String after, String hazard) {
        Publication publication = Publisher.fieldOf(ChartToolSpec.getDescriptor())
                .orElseThrow()
                .options()
                .getVersion();

        assertThat(UpgradeRules.check(publication, before, after)
                        .map(Change.Hazard::effect)
                        .orElse("none"))
                .contains(hazard == null ? "none" : hazard);
    }

    @Test
    void anIndexMayHaveEmptyValuesAndABrokenOneIsAnErrorAtTheVersion() throws IOException {
        chart("latest");
        for (String index : List.of("", "entries: " + "[".repeat(50_000), "entries: {tool: [{version: v1.9.0}]}")) {
            served.put("/index.yaml", index);
            assertThat(refusal(LockPolicy.RESOLVE)).startsWith("app.yaml:").contains("error[version]");
        }
        served.put("/index.yaml", "entries:\n  tool:\n  - version: v1.9.0\n    description:\n    urls: [v1.9.0.tgz]\n");
        assertThat(release(LockPolicy.RESOLVE).tag()).isEqualTo("v1.9.0");

        write("app.yaml", Tool.manifest("Chart", "a", "repository: 'http://127.0.0.1:99999', version: '1.2'"));
        assertThat(refusal(LockPolicy.RESOLVE)).contains("there is no port 99999");
    }
}
