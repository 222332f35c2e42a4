package dev.plinth.runtime;

import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.Resource;
import dev.plinth.core.input.FileTree;
import dev.plinth.core.input.Snapshot;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Changes;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.web.Download;
import dev.plinth.core.web.Web;
import dev.plinth.runtime.sdk.EngineSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where a module runs: its providers, its parent, and what it must wait for. */
public final class ModuleContext {
    private final Program program;
    private final @Nullable Resource parent;
    private final List<Resource> waitFor;
    private final ModuleInput input;
    private final String sharedPrefix;
    private final boolean called;

    ModuleContext(
            Program program,
            ModuleInput input,
            @Nullable Resource parent,
            List<Resource> waitFor,
            String sharedPrefix) {
        this(program, input, parent, waitFor, sharedPrefix, false);
    }

    private ModuleContext(
            Program program,
            ModuleInput input,
            @Nullable Resource parent,
            List<Resource> waitFor,
            String sharedPrefix,
            boolean called) {
        this.called = called;
        this.sharedPrefix = sharedPrefix;
        this.program = program;
        this.parent = parent;
        this.waitFor = List.copyOf(waitFor);
        this.input = input;
    }

    /** For a module that another program calls. It shares no provider, so that no name depends on the order of calls. */
    static ModuleContext ofCall(Program program, ModuleInput input, @Nullable Resource parent, List<Resource> waitFor) {
        return new ModuleContext(program, input, parent, waitFor, input.prefix(), true);
    }

    Program program() {
        return program;
    }

    ModuleInput input() {
        return input;
    }

    @Nullable
    Resource parent() {
        return parent;
    }

    List<Resource> waitFor() {
        return waitFor;
    }

    /** Whether real providers act. If not, a module reads no credentials and downloads nothing. */
    public boolean isLive() {
        return program.mode() == Program.Mode.LIVE;
    }

    /** Whether nothing is created. Two previews must be alike, or a saved plan would be stale, so draw no random name in one. */
    public boolean isPreview() {
        return program.mode() == Program.Mode.PLAN || new EngineSettings(program.environment()).isPreview();
    }

    /** A variable of the deployment's environment, unless it is empty or the run is not live. */
    public Optional<String> variable(String name) {
        return isLive()
                ? Optional.ofNullable(program.environment().get(name)).filter(value -> !value.isEmpty())
                : Optional.empty();
    }

    /** All the variables that the providers start with, for a command that must act as they would. None unless the run is live. */
    public Map<String, String> environment() {
        return isLive() ? Map.copyOf(program.environment()) : Map.of();
    }

    /** For a live run only. */
    public Web web() {
        if (!isLive()) {
            throw new IllegalStateException("only a live run may download");
        }
        return new Web(program.environment());
    }

    /** A file or a folder, by its path from the manifest's folder. It is the same in a preview and in the deployment that follows. */
    public FileTree read(String path) throws IOException {
        return program.files().read(input.manifest().resolve(path));
    }

    /** A file from the web, likewise. {@code sha256} may be empty. For a live run only. */
    public Download download(String address, String sha256) throws IOException {
        Web web = web();
        return new Download(fetch(
                        address, () -> FileTree.of(web.get(address, sha256).bytes()))
                .singleFile()
                .orElseThrow());
    }

    /** Likewise for what takes more than one request. {@code name} tells it from others, also in messages. */
    public FileTree fetch(String name, Snapshot.Loader loader) throws IOException {
        return program.files().read(name, loader);
    }

    /**
     * Puts content where the providers find it, and gives a path that is the same on every machine. Nothing where Pulumi
     * has started the program, or in a plan.
     */
    public Optional<String> stage(String name, FileTree content) throws IOException {
        Optional<Path> folder = program.providerFolder();
        if (folder.isEmpty()) {
            return Optional.empty();
        }
        String path = "./files/" + name;
        content.writeTo(folder.get().resolve(path));
        program.files().stage(path, content);
        return Optional.of(path);
    }

    /** Tells the user something that the resources do not show, such as which cluster was chosen. */
    public void say(String message) {
        program.pulumi().log().info(message);
    }

    /**
     * The program's provider for these settings, made on first use.
     *
     * @param settings compared with {@code equals}, so that modules with equal settings share one provider
     */
    public <P extends PinnedProvider> P provider(Class<P> type, Object settings, Supplier<P> create) {
        return type.cast(program.providers()
                .computeIfAbsent(List.of(called ? sharedPrefix : "", type, settings), key -> create.get()));
    }

    /**
     * The logical name of a provider whose settings do not come from the spec. Where modules share it, the name must not
     * depend on which of them comes first: a renamed provider may replace all its resources.
     */
    public String sharedName(String role) {
        return sharedPrefix + role;
    }

    /** A provider's or a resource's setting as the stack has it so far. Only the platform program knows one, and only while it guards it. */
    public Optional<String> deployedSetting(String logicalName, String setting) {
        return program.deployedSetting(logicalName, setting);
    }

    /** The manifest as the stack last had it deployed, as plain data; nothing in a plan, on a first deployment or in a call. */
    public Optional<Object> deployedManifest() {
        return called
                ? Optional.empty()
                : Optional.ofNullable(program.history().manifests().earlierFormOf(input.manifest()));
    }

    /** Whether a resource with parts may be replaced by one of the same name, as under {@code plinth up}. */
    public boolean clearsReplaced() {
        return program.history().clearsReplaced();
    }

    /** Whether the stack has this very manifest already. A new default of Plinth's then waits, so that an upgrade changes nothing. */
    public boolean isDeployedUnchanged() {
        Manifest manifest = input.manifest();
        return deployedManifest()
                .filter(before -> Changes.between(
                                manifest.kind(),
                                before,
                                Data.parse(
                                        "manifest.json",
                                        Json.compact(input.references().applyTo(manifest))))
                        .isEmpty())
                .isPresent();
    }

    /** The options that every resource needs. Pass what it depends on here: the builder's own method would drop the rest. */
    public CustomResourceOptions.Builder options(PinnedProvider provider, List<? extends Resource> after) {
        List<Resource> dependencies = new ArrayList<>(waitFor);
        dependencies.addAll(after);
        return CustomResourceOptions.builder()
                .provider(provider)
                .version(provider.pluginVersion())
                .parent(parent)
                .protect(input.manifest().metadata().getProtect())
                .dependsOn(dependencies);
    }

    public CustomResourceOptions.Builder options(PinnedProvider provider, Resource... after) {
        return options(provider, List.of(after));
    }
}
