package dev.plinth.generator.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.runtime.ModuleLocals;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KnownTest {
    @Test
    void listsEveryMethodThatLocalsInherits() {
        assertThat(Stream.of(ModuleLocals.class.getMethods())
                        .filter(method -> method.getDeclaringClass() == ModuleLocals.class)
                        .map(method -> method.getName())
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(Known.LOCALS_METHODS);
    }
}
