package dev.plinth.cli;

import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.policy.Verdict;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.policytest.Example;
import dev.plinth.runtime.policytest.PolicyTests;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code plinth policy} and its subcommand. */
@Command(
        name = "policy",
        description = "Work with policies: the rules that manifests, resources and changes must pass.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = PolicyCommand.Test.class)
final class PolicyCommand {
    @Command(
            name = "test",
            description = "Run the examples that each rule has under `tests`. Needs no Pulumi or credentials.")
    static final class Test extends ReportingCommand {
        @Parameters(
                paramLabel = "PATH",
                description = "A file or a folder of policies. Default: the working directory, without its libraries.")
        private List<String> paths = List.of();

        @Override
        Result run() throws IOException {
            if (paths.contains("-")) {
                throw wrongUsage("policy test reads files and folders, not standard input.");
            }
            List<PolicyTests.Tested> rules =
                    new PolicyTests(host().loader(problems), problems).run(paths.isEmpty() ? List.of(".") : paths);
            List<PolicyTests.Outcome> outcomes =
                    rules.stream().flatMap(rule -> rule.outcomes().stream()).toList();
            long passed = outcomes.stream().filter(PolicyTests.Outcome::passed).count();
            return new Result(
                    rules.isEmpty()
                            ? ""
                            : passed + " of " + TextReport.count(outcomes.size(), "example") + " passed, for "
                                    + TextReport.count(rules.size(), "rule") + ".\n",
                    "examples",
                    outcomes.stream().map(Test::toData).toList());
        }

        private static Map<String, @Nullable Object> toData(PolicyTests.Outcome outcome) {
            Example example = outcome.example();
            return Json.object(
                    "rule", example.rule().name(),
                    "name", example.declared().getName(),
                    "file", example.span().file(),
                    "line", example.span().line(),
                    "expect", example.expected().toString(),
                    "verdict", outcome.verdict().map(Verdict::toString).orElse(null),
                    "passed", outcome.passed());
        }

        @Override
        boolean problemsAreResults() {
            return true;
        }
    }
}
