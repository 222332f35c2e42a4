package dev.plinth.core.load.manifests;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.manifest.Manifest;
import java.util.ArrayList;
import java.util.List;

/** All that one text adds to a load. */
final class FileReading {
    final List<Manifest> manifests = new ArrayList<>(1);
    final List<Manifest> refused = new ArrayList<>(0);

    /** Of the documents that have errors. One is empty where an error hides a name. */
    final List<String> refusedNames = new ArrayList<>(0);

    final Diagnostics problems = new Diagnostics();
    final Presence presence;
    boolean hasDefinitions;

    /** Whether nothing says that it is ours, so that it may be a file which a manifest names. */
    boolean mayBeForeign;

    FileReading(Presence presence) {
        this.presence = presence;
    }

    /** After these errors, the names of the manifests that were lost are not known. */
    void addUnnamed(Diagnostics found) {
        if (found.hasErrors()) {
            refusedNames.add("");
        }
        problems.addAll(found);
    }
}
