package dev.plinth.core.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.hash.Hashing;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RepositoryTest {
    @TempDir
    Path scratch;

    private LocalRepository local;
    private Repository repository;

    @BeforeEach
    void start() throws IOException {
        local = LocalRepository.in(scratch);
        repository = new Repository("library", scratch, local.variables());
    }

    @Test
    void aRefIsATagABranchOrACommit() throws IOException {
        String first = local.shell("git tag -am one v1.0; git tag twice; git rev-parse HEAD");
        String second = local.commit("git branch twice");

        assertThat(repository.resolve("v1.0")).isEqualTo(first);
        assertThat(repository.resolve("main")).isEqualTo(second);
        assertThat(repository.resolve("refs/tags/twice")).isEqualTo(first);
        assertThatThrownBy(() -> repository.resolve("twice")).hasMessageContaining("both a tag and a branch");
        assertThatThrownBy(() -> repository.resolve(first.substring(0, 8))).hasMessageContaining("no tag or branch");
        assertThatThrownBy(() -> repository.fetch("1".repeat(40))).hasMessageContaining("has no commit");
    }

    @Test
    void anEarlierCommitComesFromAServerThatGivesNoneById() throws IOException {
        String first = local.shell("git config --global protocol.version 0; git rev-parse HEAD");
        local.commit("rm -r lib");

        assertThat(repository.fetch(first).folder().resolve("lib/p.yaml")).isRegularFile();
    }

    /** Locks hold it. */
    @Test
    void theDigestNeverChanges() throws IOException {
        String commit = local.commit("echo a > lib/p.yaml; ln -s lib/p.yaml q");
        String file = "87428fc522803d31065e7bce3cf03fe475096631e5e07bbd7a0fde60c4cf25c7";

        assertThat(repository.fetch(commit).sha256())
                .isEqualTo(Hashing.sha256()
                        .hashString("lib\0folder\0lib/p.yaml\0file " + file + "\0q\0link lib/p.yaml\0", UTF_8)
                        .toString());
    }

    @Test
    void noHookOrFilterRunsAndTheCallersRepositoryIsLeftAlone() throws IOException {
        String commit = local.commit("echo '* filter=mark eol=crlf' > .gitattributes; echo a > lib/p.yaml");
        local.shell("""
                mkdir ~/hooks
                for hook in post-checkout reference-transaction; do printf '#!/bin/sh\\ntouch ~/ran\\n' > ~/hooks/$hook; done
                chmod +x ~/hooks/*
                git config --global core.hooksPath ~/hooks
                git config --global protocol.version 0
                git config --global filter.mark.smudge 'touch ~/ran; cat'""");
        local.variables().put("GIT_DIR", scratch.resolve("callers").toString());
        local.variables().put("GIT_OBJECT_DIRECTORY", scratch.resolve("callers").toString());

        assertThat(Files.readString(repository.fetch(commit).folder().resolve("lib/p.yaml")))
                .isEqualTo("a\n");
        assertThat(scratch.resolve("home/ran")).doesNotExist();
        assertThat(scratch.resolve("callers")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ln -s \"$HOME\" lib/a", "ln -s ../../x lib/a", "ln -s .. lib/up; ln -s lib/up/../x a"})
    void aLinkMayNotLeaveTheCheckout(String link) throws IOException {
        String commit = local.commit(link);

        assertThatThrownBy(() -> repository.fetch(commit)).hasMessageContaining("may lead out of the repository");
        assertThat(CommitCache.of(local.variables()).folder()).isEmptyDirectory();
    }

    @Test
    void sizesAreBounded() throws IOException {
        String noise = local.commit("head -c 2000000 /dev/urandom > noise");
        Repository small =
                new Repository("library", scratch, local.variables(), new Git.Bounds(Duration.ofMinutes(2), 1));
        assertThatThrownBy(() -> small.fetch(noise)).hasMessageContaining("larger than 1 MB");

        String copies = local.commit("for i in $(seq 40); do ln noise noise$i; done");
        assertThatThrownBy(() -> repository.fetch(copies)).hasMessageContaining("more than 64 MB");
    }

    @Test
    void aServerThatNeverAnswersIsLeft() throws IOException {
        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Repository slow = new Repository(
                    "git://127.0.0.1:" + silent.getLocalPort() + "/a",
                    scratch,
                    local.variables(),
                    new Git.Bounds(Duration.ofSeconds(1), 1));

            assertThatThrownBy(() -> slow.resolve("main")).hasMessageContaining("did not finish within 1 s");
        }
    }

    @Test
    void aLoginComesFromAHelperAndIsNeverAskedFor() throws IOException {
        String commit = local.shell("git update-server-info; git rev-parse HEAD");
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            Path file =
                    local.folder().resolve(exchange.getRequestURI().getPath().substring(1));
            if (!"Basic YTpi".equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
                exchange.getResponseHeaders().add("WWW-Authenticate", "Basic realm=\"test\"");
                exchange.sendResponseHeaders(401, -1);
            } else if (Files.isRegularFile(file)) {
                exchange.sendResponseHeaders(200, 0);
                Files.copy(file, exchange.getResponseBody());
            } else {
                exchange.sendResponseHeaders(404, -1);
            }
            exchange.close();
        });
        server.start();
        try {
            Repository remote = new Repository(
                    "http://127.0.0.1:" + server.getAddress().getPort() + "/.git", scratch, local.variables());
            local.shell(
                    "printf '#!/bin/sh\\ntouch ~/asked\\n' > ~/ask; chmod +x ~/ask; git config --global core.askPass ~/ask");
            assertThatThrownBy(() -> remote.resolve("main")).hasMessageContaining("git cannot read the repository");
            assertThat(scratch.resolve("home/asked")).doesNotExist();

            local.shell("git config --global credential.helper '!f() { echo username=a; echo password=b; }; f'");
            assertThat(remote.resolve("main")).isEqualTo(commit);
            assertThat(remote.fetch(commit).folder().resolve("lib/p.yaml")).isRegularFile();
        } finally {
            server.stop(0);
        }
    }

    /** The ssh command is a stand-in that contacts nothing. */
    @Test
    void offlineOnlyLoopbackIsReached() throws IOException {
        local.variables().put("GIT_SSH_COMMAND", "touch ~/contacted; false");
        local.shell("git config --global url.git@library.invalid:.insteadOf git@localhost:moved/");

        for (String address : new String[] {"git@library.invalid:a", "git@localhost:moved/a"}) {
            assertThatThrownBy(() -> new Repository(address, scratch, local.variables()).resolve("main"))
                    .hasMessage("PLINTH_OFFLINE is set, so library.invalid is not contacted");
        }
        assertThat(scratch.resolve("home/contacted")).doesNotExist();
        assertThatThrownBy(() -> new Repository("git@localhost:a", scratch, local.variables()).resolve("main"))
                .hasMessageContaining("git cannot read");
        assertThat(scratch.resolve("home/contacted")).exists();
    }

    @ParameterizedTest
    @CsvSource({
        "https://a.example/b@localhost/c, a.example",
        "ssh://localhost@a.example:22/b, a.example",
        "a.example:localhost/b, a.example",
        "ssh://git@[::1]:22/b, [::1]"
    })
    void theServerIsReadFromTheAddress(String address, String host) throws IOException {
        assertThat(Repository.serverOf(address).orElseThrow().getHost()).isEqualTo(host);
    }
}
