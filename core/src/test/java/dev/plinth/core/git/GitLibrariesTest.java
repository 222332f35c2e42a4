package dev.plinth.core.git;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.ProjectLoader;
import dev.plinth.core.version.LockPolicy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The libraries of plinth.yaml, with the lock and the cache. */
class GitLibrariesTest {
    @TempDir
    Path scratch;

    private LocalRepository local;
    private Path project;
    private Path lock;

    @BeforeEach
    void start() throws IOException {
        local = LocalRepository.in(scratch);
        project = Files.createDirectories(scratch.resolve("project"));
        lock = project.resolve("plinth.lock");
        use("{git: ../library, ref: main, path: lib}");
    }

    private void use(String libraries) throws IOException {
        Files.writeString(project.resolve("plinth.yaml"), "name: a\nlibraries: [" + libraries + "]\n");
    }

    /** What it reports. */
    private String open(LockPolicy policy) {
        Diagnostics problems = new Diagnostics();
        ProjectLoader loader =
                new ProjectLoader(new Kinds(List.of()), local.variables(), problems).withLockPolicy(policy, false);
        loader.open(loader.project(List.of(project.toString()), Optional.empty()), List.of(), List.of(), problems);
        return TextReport.plain(problems.sorted());
    }

    @Test
    void onlyAnUpdateMovesAPin() throws IOException {
        String first = local.shell("git rev-parse HEAD");
        assertThat(open(LockPolicy.RESOLVE)).contains("locked at " + first);
        String written = Files.readString(lock) + "# kept\n";
        Files.writeString(lock, written);
        assertThat(open(LockPolicy.UPDATE)).isEmpty();
        String second = local.commit("echo a > b");

        use("{git: ../library, ref: main}, {git: ../library, ref: main, path: lib}");
        assertThat(open(LockPolicy.RESOLVE)).isEmpty();
        assertThat(lock).hasContent(written).content().contains("format: 2");

        assertThat(open(LockPolicy.UPDATE)).containsOnlyOnce("locked at " + second + "; it was " + first);
        use("");
        assertThat(open(LockPolicy.UPDATE)).isEmpty();
        assertThat(lock).content().endsWith("\nformat: 1\n");
    }

    @Test
    void anUpdateOverBrokenSettingsKeepsThePins() throws IOException {
        open(LockPolicy.RESOLVE);
        use("{git: ../library, rev: main}");

        assertThat(open(LockPolicy.UPDATE)).contains("error");
        assertThat(lock).content().contains("commit:");
    }

    @Test
    void aFrozenRunFetchesWhatIsPinnedAndPinsNothing() throws IOException {
        assertThat(open(LockPolicy.TOLERATE)).contains("plinth.yaml:2:", "error", "is not in plinth.lock");
        assertThat(open(LockPolicy.RESOLVE.frozen())).contains("is not in plinth.lock");
        assertThat(lock).doesNotExist();
        open(LockPolicy.RESOLVE);
        local.commit("rm -r lib ~/.plinth");
        local.variables().put(LockPolicy.VARIABLE, "1");

        assertThat(open(LockPolicy.TOLERATE)).contains("error", "has not been fetched");
        assertThat(open(LockPolicy.UPDATE)).isEmpty();
        assertThat(open(LockPolicy.FROZEN)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"echo >> lib/p.yaml", "rm lib/p.yaml", "touch lib/q.yaml"})
    void anEditedCacheIsNoticedAndMended(String edit) throws IOException {
        open(LockPolicy.RESOLVE);
        String written = Files.readString(lock);
        local.shell("cd ~/.plinth/cache/git/*; " + edit);
        assertThat(open(LockPolicy.TOLERATE)).contains("error", "is not what plinth.lock pins");
        assertThat(open(LockPolicy.PINNED)).isEmpty();

        local.shell("cd ~/.plinth/cache/git/*; " + edit);
        Files.delete(lock);
        open(LockPolicy.RESOLVE);
        assertThat(lock).hasContent(written);
    }

    @Test
    void anEditedLockIsNoticed() throws IOException {
        String first = local.shell("git rev-parse HEAD");
        use("{git: ../library, ref: '" + first + "'}");
        open(LockPolicy.RESOLVE);
        String written = Files.readString(lock);

        Files.writeString(lock, written.replaceFirst("sha256: .*", "sha256: " + "a".repeat(64)));
        assertThat(open(LockPolicy.RESOLVE)).contains("do not have the sha256");
        Files.writeString(lock, written.replaceFirst("commit: .*", "commit: " + local.commit("")));
        assertThat(open(LockPolicy.RESOLVE)).contains("this is not the commit that ref names");
    }

    @Test
    void aLibraryThatWouldLackItsPoliciesIsReported() throws IOException {
        local.commit(
                "mkdir docs inner; touch docs/a.md; git update-index --add --cacheinfo 160000,$(git rev-parse HEAD),inner");

        use("{git: ../library, ref: main, path: docs}");
        assertThat(open(LockPolicy.RESOLVE)).contains("warning", "no blueprint and no policy");
        use("../library/docs");
        assertThat(open(LockPolicy.RESOLVE)).contains("warning", "no blueprint and no policy");
        use("{git: ../library, ref: main, path: lob}");
        assertThat(open(LockPolicy.RESOLVE)).contains("error", "has no folder 'lob' at main");
        use("{git: ../library, ref: main}");
        assertThat(open(LockPolicy.RESOLVE)).contains("error", "'inner' is a submodule");
    }

    /** The policy allows no fetch, so nothing is contacted whatever the rules say. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {git: --upload-pack=x, ref: main}                   | must be the address
            {git: 'ext::x', ref: main}                          | must be the address
            {git: 'helper://localhost/a', ref: main}            | must be the address
            {git: 'ssh://-o/a', ref: main}                      | must be the address
            {git: 'git@localhost:-a', ref: main}                | must be the address
            {git: 'me:hunter2@localhost:a', ref: main}          | must be the address
            {git: 'https://hunter2@localhost/a', ref: main}     | must hold no login
            {git: 'ssh://me:hunter2@localhost/a', ref: main}    | must hold no login
            {git: 'https://localhost/a?token=hunter2', ref: a}  | must hold no login
            {git: ../library, ref: --force}                     | must be a tag
            {git: ../library, ref: 'a:b'}                       | must be a tag
            {git: ../library}                                   | git and ref go together
            {git: ../library, ref: main, path: a/../..}         | inside the repository
            {git: ../library, ref: main, path: /a}              | inside the repository
            {}                                                  | needs a path
            {git: 'git@localhost:team/a.git', ref: release/1.x} | is not in plinth.lock
            {git: 'ssh://git@localhost:22/a', ref: v1.2.0}      | is not in plinth.lock
            {git: 'https://[::1]:8443/a.git', ref: 1.10}        | is not in plinth.lock
            {git: 'file:///srv/a b', ref: main}                 | is not in plinth.lock
            """)
    void anEntryIsCheckedAtItsLine(String library, String message) throws IOException {
        use(library);

        assertThat(open(LockPolicy.FROZEN)).contains("plinth.yaml:2:", message).doesNotContain("hunter2");
    }
}
