package dev.plinth.e2e.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.core.source.Limits;
import dev.plinth.e2e.harness.LspClient;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Workspace;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.Position;
import org.junit.jupiter.api.Test;

class RobustnessTest {
    private final Workspace project = SmallProject.create();

    @Test
    void noDamageToAFileFailsARequest() {
        Random random = new Random(23);
        List<String> pieces = List.of(
                "{", "}", "[", "]", ":", ": ", "- ", "\n", "\"", "'", "${", "&a ", "*a", "#", "\t", "---\n", "😀", "\0",
                ".", "<<: ", "/", "? ");
        try (LspClient editor = new LspClient(project)) {
            for (String file : List.of(
                    "app.yaml",
                    "cluster.yaml",
                    "blueprints/team.yaml",
                    "policies/sizes.yaml",
                    "environments/prod.yaml",
                    "plinth.yaml")) {
                String whole = editor.text(file);
                for (int i = 0; i < 25; i++) {
                    int at = random.nextInt(whole.length());
                    LspClient.Place place = editor.type(
                            file,
                            whole.substring(0, at) + pieces.get(random.nextInt(pieces.size())) + "¦"
                                    + whole.substring(Math.min(whole.length(), at + random.nextInt(12))));
                    editor.completions(place);
                    editor.hover(place);
                    editor.references(place);
                    editor.definitions(place);
                    editor.fixes(place);
                }
                editor.type(file, whole);
            }
            editor.awaitProblems(List.of());
            assertThat(editor.messages()).isEmpty();
        }
    }

    @Test
    void inputPastALimitIsRefused() {
        try (LspClient editor = new LspClient(project)) {
            for (String text : List.of("[".repeat(100_000) + "¦", "#".repeat(Limits.FILE_BYTES + 1) + "\n¦")) {
                LspClient.Place place = editor.type("network.yaml", text);
                assertThat(editor.problems()).anyMatch(problem -> problem.matches("network.yaml.* limit"));
                assertThat(editor.completions(place)).isEmpty();
                assertThat(editor.hover(new LspClient.Place(place.text(), new Position(9999, 9999))))
                        .isEmpty();
            }
        }
    }

    /** Reading the pipe would never end, and each program leaves a trace if it is started. */
    @Test
    void readsNoSecretStartsNoProgramAndCallsNobody() throws IOException {
        try (ServerSocket web = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            project.write(
                            "secret.yaml",
                            Workspace.manifest(
                                    "KubernetesSecret",
                                    "keys",
                                    "name: keys, namespace: shop, opaque: {data: {a: {fromFile: pipe}, d: {fromFile: token.txt}, b: {fromEnv: TOKEN}, c: {fromSops: {file: .keys.yaml, key: c}}}}"))
                    .write(
                            ".keys.yaml",
                            "c: ENC[AES256_GCM,data:AA==,iv:AA==,tag:AA==,type:str]\nsops: {mac: x, version: 3.9.0}\n")
                    .edit("app.yaml", "https://charts.example.org", "http://127.0.0.1:" + web.getLocalPort())
                    .edit("app.yaml", "1.0.0", "latest")
                    .shell(
                            "mkfifo pipe; mkdir .bin; for p in pulumi sops helm git; do printf '#!/bin/sh\\ntouch %s/started' \"$PWD\" > .bin/$p; chmod +x .bin/$p; done")
                    .succeeded();
            project.environment()
                    .putAll(Map.of(
                            "TOKEN",
                            "hunter2",
                            "PLINTH_OFFLINE",
                            "0",
                            "JAVA_HOME",
                            System.getProperty("java.home"),
                            "PATH",
                            project.folder().resolve(".bin") + ":" + System.getenv("PATH")));
            Path token = Scratch.write(project.folder().resolve("token.txt"), "hunter2");
            Files.setAttribute(token, "lastAccessTime", FileTime.fromMillis(0));
            try (LspClient editor = new LspClient(project)) {
                assertThat(editor.hover(editor.at("secret.yaml", "{da¦ta")))
                        .contains("TOKEN", "pipe")
                        .doesNotContain("hunter2");
                editor.rename(editor.at("secret.yaml", "name: ke¦ys"), "tokens");
            }
            assertThat(Files.getAttribute(token, "lastAccessTime")).isEqualTo(FileTime.fromMillis(0));
            assertThat(project.folder().resolve("started")).doesNotExist();
            web.setSoTimeout(1);
            assertThatThrownBy(web::accept).isInstanceOf(SocketTimeoutException.class);
        }
    }

    @Test
    void endsWhenTheEditorIsGone() throws IOException {
        LspClient editor = new LspClient(project);
        editor.process().getOutputStream().close();
        assertThat(editor.process()
                        .onExit()
                        .orTimeout(1, TimeUnit.MINUTES)
                        .join()
                        .exitValue())
                .isEqualTo(1);
    }
}
