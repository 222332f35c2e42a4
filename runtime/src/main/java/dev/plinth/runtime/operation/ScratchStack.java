package dev.plinth.runtime.operation;

import dev.plinth.runtime.engine.ProjectFolder;
import dev.plinth.runtime.engine.PulumiCli;
import dev.plinth.runtime.engine.PulumiStackStore;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.provider.StoredResource;
import java.io.IOException;
import java.util.List;

/** A stack with a given state in a backend that is thrown away, on which the engine can be tried with real providers. */
record ScratchStack(EngineRun engine, PulumiStackStore store, StackId id) {
    /** Something to do with the stack. */
    interface Work<T> {
        T on(ScratchStack stack) throws IOException;
    }

    /** The stack takes its name from the resources' URNs. */
    static <T> T with(PulumiCli real, List<StoredResource> resources, Reporter progress, Work<T> work) {
        String[] urn = resources.get(0).urn().split("::", 3);
        StackId id = new StackId(urn[1], urn[0].substring("urn:pulumi:".length()));
        return ProjectFolder.with(id.pulumiProject(), folder -> {
            EngineRun engine = EngineRun.inScratchBackend(real, folder, id, progress);
            engine.startState();
            PulumiStackStore store = new PulumiStackStore(engine.pulumi());
            StateEdit edit = new StateEdit(store, id);
            edit.add(resources);
            edit.save();
            return work.on(new ScratchStack(engine, store, id));
        });
    }
}
