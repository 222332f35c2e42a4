package dev.plinth.cli;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.explain.KindVersion;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.syntax.Json;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;

/** {@code plinth kinds}. */
@Command(name = "kinds", description = "List the kinds that can be deployed, with this project's blueprints.")
final class KindsCommand extends ReportingCommand {
    @Override
    Result run() {
        List<List<String>> rows = new ArrayList<>();
        List<Object> data = new ArrayList<>();
        ProjectKinds known = ProjectKinds.here(host());
        known.warnings().forEach(problems::add);
        Kinds kinds = known.kinds();
        StringBuilder notes = new StringBuilder();
        for (Kind kind : known.usable()) {
            List<KindVersion> versions = KindVersion.allOf(kind);
            List<String> versionNames = versions.stream().map(KindVersion::name).toList();
            String summary = new Explanation(versions.get(0), kinds).summary();
            rows.add(List.of(
                    kinds.nameOf(kind),
                    kinds.moduleNameOf(kind),
                    (kind instanceof Blueprint ? ("Blueprint. " + summary).strip() : summary)
                            + (versions.size() == 1 ? "" : " Versions: " + String.join(", ", versionNames) + ".")));
            data.add(Json.object(
                    "name", kinds.nameOf(kind),
                    "provider", kind.provider(),
                    "module", kinds.moduleNameOf(kind),
                    "description", summary,
                    "owner", kind.owner(),
                    "versions", versionNames));
            if (kinds.nameOf(kind).equals(kind.name()) && !kinds.namesakes(kind).isEmpty()) {
                notes.append("\n" + kind.name() + " means " + kind.qualifiedName() + ". Write "
                        + kinds.namesakes(kind).stream().map(kinds::nameOf).collect(joining(" or "))
                        + " for the built-in kind.\n");
            }
        }
        return new Result(Table.render(rows) + notes, "kinds", data);
    }
}
