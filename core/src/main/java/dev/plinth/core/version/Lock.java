package dev.plinth.core.version;

import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.UrlLogins;
import dev.plinth.core.git.Repository;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Node;
import dev.plinth.core.web.Download;
import dev.plinth.core.web.Web;
import dev.plinth.v1.LockFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;

/** Answers look-ups from plinth.lock, and from the web where the policy allows that. */
@Internal
public final class Lock {
    public static final String FILE_NAME = "plinth.lock";

    /** An entry, and its place in the file unless it is new. */
    public record Found(LockFile.Entry entry, Span span) {}

    private final LockStore store;
    private final LockPolicy policy;
    private final Web web;
    private final Map<String, LockFile.VersionFile> files = new TreeMap<>();
    private final Map<String, Node> fileNodes = new HashMap<>();
    private final Map<String, Found> releases = new TreeMap<>();
    private final Map<String, LockFile.Library> libraries = new TreeMap<>();
    private final Set<String> renewed = new HashSet<>();
    private final Map<List<String>, IOException> failures = new HashMap<>();
    private final List<String> changes = new ArrayList<>();
    private final boolean damaged;

    public Lock(Path folder, LockPolicy policy, Web web, Diagnostics problems) {
        this.store = new LockStore(folder.resolve(FILE_NAME));
        this.policy = policy;
        this.web = web;
        Optional<LockStore.Content> content = store.read(problems);
        this.damaged = content.isEmpty();
        content.ifPresent(read -> {
            index(read, problems);
            indexLibraries(read, problems);
        });
    }

    private void index(LockStore.Content content, Diagnostics problems) {
        for (int i = 0; i < content.entries().getFilesCount(); i++) {
            LockFile.VersionFile file = content.entries().getFiles(i);
            FieldPath.Place place = FieldPath.parse("files[" + i + "].versions").locate(content.document());
            files.put(file.getUrl(), file);
            fileNodes.put(
                    file.getUrl(),
                    place.value() instanceof Node.Mapping given ? given : new Node.Mapping(place.key(), List.of()));
        }
        for (int i = 0; i < content.entries().getReleasesCount(); i++) {
            LockFile.Entry entry = content.entries().getReleases(i);
            String path = "releases[" + i + "].version";
            Span span = FieldPath.parse(path).locate(content.document()).span();
            Found first = releases.putIfAbsent(key(entry.getKind(), entry.getRequested()), new Found(entry, span));
            if (first != null) {
                problems.error(
                        Code.DUPLICATE_ITEM,
                        span,
                        path,
                        "the entry at line " + first.span().line() + " is for the same request",
                        "Keep one; a merge may have left both.");
            } else if (!Tags.allows(entry.getRequested(), entry.getVersion())) {
                problems.error(
                        Code.VERSION,
                        span,
                        path,
                        Excerpt.quote(entry.getVersion()) + " is no release of " + Excerpt.quote(entry.getRequested()),
                        "Delete the entry, and lock again.");
            }
        }
    }

    private void indexLibraries(LockStore.Content content, Diagnostics problems) {
        for (int i = 0; i < content.entries().getLibrariesCount(); i++) {
            LockFile.Library pin = content.entries().getLibraries(i);
            String path = "libraries[" + i + "].commit";
            Span span = FieldPath.parse(path).locate(content.document()).span();
            if (libraries.putIfAbsent(libraryKey(pin.getGit(), pin.getRef()), pin) != null) {
                problems.error(
                        Code.DUPLICATE_ITEM,
                        span,
                        path,
                        "an earlier entry is for the same repository and ref",
                        "Keep one; a merge may have left both.");
            } else if (Repository.isCommit(pin.getRef()) && !pin.getRef().equalsIgnoreCase(pin.getCommit())) {
                problems.error(
                        Code.VERSION,
                        span,
                        path,
                        "this is not the commit that ref names",
                        "Delete the entry, and lock again.");
            }
        }
    }

    private static String libraryKey(String git, String ref) {
        return git + " " + ref;
    }

    private static String key(String kind, String requested) {
        return kind + " " + Tags.bare(requested);
    }

    /** Its faults have been reported, and nothing is looked up over them. */
    public boolean isDamaged() {
        return damaged;
    }

    /** Nothing if it is not locked and may not be fetched, or if it does not parse. */
    public Optional<Node> versionFile(String address, Function<Source, Optional<Node>> parser) throws IOException {
        if (!looksUp(address, files.containsKey(address))) {
            return Optional.ofNullable(fileNodes.get(address));
        }
        Download download = web.look(address);
        Optional<Node> document = parser.apply(Source.of(address, download.document(address, "a version file")));
        if (document.orElse(null) instanceof Node.Mapping object) {
            ContentChecks.requireVersions(address, object);
            LockFile.VersionFile.Builder file =
                    LockFile.VersionFile.newBuilder().setUrl(address).setSha256(download.sha256());
            for (Node.Entry entry : object.entries()) {
                if (entry.value() instanceof Node.Scalar version && !version.isNull()) {
                    file.putVersions(entry.name(), version.text());
                }
            }
            if (!file.build().equals(files.put(address, file.build()))) {
                changes.add("Locked " + address + ".");
            }
        }
        return document;
    }

    /** Nothing if it is not locked and may not be looked up. The publisher is asked for only then. */
    public Optional<Found> release(String kind, String requested, Supplier<Optional<Publisher>> publisher)
            throws IOException {
        String key = key(kind, requested);
        Publisher from =
                looksUp(key, releases.containsKey(key)) ? publisher.get().orElse(null) : null;
        if (from != null) {
            List<String> attempt = List.of(key, from.source(), from.feed());
            if (failures.containsKey(attempt)) {
                throw failures.get(attempt);
            }
            try {
                put(key, lookUp(kind, requested, from));
            } catch (IOException e) {
                failures.put(attempt, e);
                throw e;
            }
        }
        return Optional.ofNullable(releases.get(key));
    }

    public boolean has(String kind, String requested) {
        return releases.containsKey(key(kind, requested));
    }

    /** Those of a version that any request led to. */
    public Map<String, String> digests(String kind, String version) {
        return releases.values().stream()
                .map(Found::entry)
                .filter(entry -> entry.getKind().equals(kind)
                        && Tags.bare(entry.getVersion()).equals(Tags.bare(version)))
                .findFirst()
                .map(LockFile.Entry::getSha256Map)
                .orElse(Map.of());
    }

    /** Writes what was looked up, and says what changed. Entries that this run did not use stay: another may need them. */
    public List<String> save() throws IOException {
        if (!changes.isEmpty()) {
            write();
        }
        return List.copyOf(changes);
    }

    public Optional<LockFile.Library> library(String git, String ref) {
        return Optional.ofNullable(libraries.get(libraryKey(git, ref)));
    }

    /**
     * Writes these in place of the earlier pins. Unless the run updates, a lock that has them all stays as it is. It is written at
     * once, since no error in a manifest can be mended without the libraries.
     */
    public void pinLibraries(Collection<LockFile.Library> pins) throws IOException {
        if (!libraries.values().containsAll(pins)
                || (policy == LockPolicy.UPDATE && !pins.containsAll(libraries.values()))) {
            libraries.clear();
            pins.forEach(pin -> libraries.put(libraryKey(pin.getGit(), pin.getRef()), pin));
            write();
        }
    }

    private void write() throws IOException {
        store.write(files.values(), releases.values().stream().map(Found::entry).toList(), libraries.values());
    }

    public LockPolicy policy() {
        return policy;
    }

    public Path file() {
        return store.file();
    }

    private boolean looksUp(String key, boolean locked) {
        return !damaged && policy.looksUp() && (!locked || (policy == LockPolicy.UPDATE && !renewed.contains(key)));
    }

    private LockFile.Entry lookUp(String kind, String requested, Publisher publisher) throws IOException {
        Listing listing = Listing.of(publisher, requested, web);
        String tag = Tags.floats(requested)
                ? Tags.newest(requested, listing.tags())
                        .orElseThrow(() -> new IOException(
                                (publisher.isChart() ? publisher.source() : publisher.feedFor(requested))
                                        + " lists no release for " + requested + " that is not a pre-release"))
                : requested;
        if (!tag.matches("\\w[\\w.+-]*")) {
            throw new IOException(Excerpt.quote(tag) + " is not a version");
        }
        Map<String, String> digests = listing.digests(publisher.tag(tag));
        // A branch is meant to move.
        if (Character.isDigit(Tags.bare(tag).charAt(0))) {
            new ChosenRelease(publisher, tag, List.of(), digests(kind, tag)).requireSame(digests);
        }
        return LockFile.Entry.newBuilder()
                .setKind(kind)
                .setRequested(Tags.bare(requested))
                .setVersion(publisher.tag(tag))
                .setSource(UrlLogins.mask(publisher.source()))
                .putAllSha256(digests)
                .build();
    }

    private void put(String key, LockFile.Entry entry) {
        renewed.add(key);
        Found before = releases.get(key);
        if (before == null || !before.entry().equals(entry)) {
            releases.put(key, new Found(entry, Span.ofFile(store.file().toString())));
            changes.add("Locked " + key + " at " + entry.getVersion()
                    + (before == null ? "" : "; it was " + before.entry().getVersion()) + ".");
        }
    }
}
