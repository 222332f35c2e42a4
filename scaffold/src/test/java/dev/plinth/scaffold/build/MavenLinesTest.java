package dev.plinth.scaffold.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MavenLinesTest {
    private static List<String> shown(String printed) {
        List<String> lines = new ArrayList<>();
        printed.lines().forEach(new MavenLines(lines::add));
        return lines;
    }

    @Test
    void aCompilersErrorIsShownOnceWithItsPosition() {
        assertThat(shown("""
                [INFO] Compiling 9 source files
                [ERROR] COMPILATION ERROR :
                [ERROR] /k/Resources.java:[14,9] cannot find symbol
                  symbol:   class Queue
                [ERROR] Failed to execute goal maven-compiler-plugin:compile on project kinds: Compilation failure
                [ERROR] /k/Resources.java:[14,9] cannot find symbol
                [ERROR] -> [Help 1]
                """))
                .containsExactly("/k/Resources.java:14:9: error: cannot find symbol", "  symbol:   class Queue");
    }

    @Test
    void aFailedCheckIsShownOnceWithNoStackTrace() {
        assertThat(shown("""
                [ERROR] acme.QueueTest.passes()[8][1] -- Time elapsed: 0.1 s <<< FAILURE!
                java.lang.AssertionError: spec.size has no effect
                \tat dev.plinth.testkit.EffectCheck.check(EffectCheck.java:30)
                [INFO] Results:
                [ERROR]   QueueTest.passes()[8][1] spec.size has no effect
                [ERROR] Tests run: 9, Failures: 1, Errors: 0, Skipped: 0
                """))
                .containsExactly(
                        "[ERROR]   QueueTest.passes()[8][1] spec.size has no effect",
                        "Tests run: 9, Failures: 1, Errors: 0, Skipped: 0");
    }

    @Test
    void anyOtherFailureIsPassedOn() {
        String line = "[ERROR] Failed to execute goal on project kinds: Could not resolve dependencies";
        assertThat(shown(line)).containsExactly(line);
    }
}
