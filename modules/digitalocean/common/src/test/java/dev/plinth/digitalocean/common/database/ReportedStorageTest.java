package dev.plinth.digitalocean.common.database;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.runtime.ModuleException;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.NullAndEmptySource;
import org.junit.jupiter.params.provider.ValueSource;

class ReportedStorageTest {
    private static final DatabaseFields FIELDS = new DatabaseFields("version", "instanceClass", "size");

    @ParameterizedTest
    @NullAndEmptySource
    @ValueSource(strings = {"102400", "0"})
    void takesTheSizeAskedForOrNone(@Nullable String mib) {
        assertThatNoException().isThrownBy(() -> ReportedStorage.require(FIELDS, 100, mib));
    }

    @ParameterizedTest
    @CsvSource({"143360, with 140 GB and not 100", "61440, with 60 GB and not 100"})
    void namesAnyOtherSize(String mib, String message) {
        assertThatThrownBy(() -> ReportedStorage.require(FIELDS, 100, mib))
                .isInstanceOf(ModuleException.class)
                .hasMessageContaining(message);
    }
}
