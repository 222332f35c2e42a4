package dev.plinth.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.e2e.harness.Cli;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.testkit.Golden;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DocsTest {
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#\\s]*)#?([^)\\s]*)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");
    private static final Pattern SUBCOMMAND = Pattern.compile("(?m)^  ([a-z][a-z-]*)  ");

    @Test
    void thePageOfCommandsIsTheirHelp() {
        Golden.assertMatches(
                Run.ROOT.resolve("docs/reference/commands.md"),
                "# Commands\n\nThis page is generated from `plinth COMMAND --help`.\n" + helpOf(""));
    }

    /** With that of its subcommands, and without the lines that every command has. */
    private static String helpOf(String command) {
        String help = Cli.run((command + "--help").split(" ")).succeeded().out();
        String own = command.isEmpty()
                ? help
                : help.replaceAll("(?m)^( +-h, --help| +-V, --version|\\nExit status).*\\n", "");
        return "\n## " + ("plinth " + command).strip() + "\n\n```\n" + own + "```\n"
                + SUBCOMMAND
                        .matcher(help.replaceFirst("(?s).*?(\nCommands:|$)", ""))
                        .results()
                        .map(found -> helpOf(command + found.group(1) + " "))
                        .collect(joining());
    }

    @Test
    void everyLinkLeadsToAFileAndAHeading() throws IOException {
        List<Path> pages;
        try (Stream<Path> found = Files.find(
                Run.ROOT,
                4,
                (file, any) ->
                        Run.ROOT.relativize(file).toString().matches("README\\.md|(docs|examples|modules)/.*\\.md"))) {
            pages = found.toList();
        }
        List<String> broken = new ArrayList<>();
        for (Path page : pages) {
            LINK.matcher(Scratch.read(page).replaceAll("(?s)```.*?```|`[^`\n]*`", ""))
                    .results()
                    .forEach(link -> {
                        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                        if (!Files.exists(target)
                                || !(link.group(2).isEmpty()
                                        || anchorsOf(target).contains(link.group(2)))) {
                            broken.add(Run.ROOT.relativize(page) + link.group());
                        }
                    });
        }

        assertThat(pages).hasSizeGreaterThan(50);
        assertThat(broken).isEmpty();
    }

    private static List<String> anchorsOf(Path page) {
        return HEADING.matcher(Scratch.read(Files.isDirectory(page) ? page.resolve("README.md") : page))
                .results()
                .map(heading -> heading.group(1)
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }
}
