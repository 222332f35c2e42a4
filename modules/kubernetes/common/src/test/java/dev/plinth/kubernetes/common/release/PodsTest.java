package dev.plinth.kubernetes.common.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.core.syntax.Data;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PodsTest {
    private static Pods pods(String spec) {
        return new Pods(Data.mapAt(Data.parse("pods.yaml", spec)), IllegalStateException::new);
    }

    @ParameterizedTest
    @CsvSource({
        "example.org/team/app:snapshot, example.org/team/app:v2",
        "mirror.example:5000/app, mirror.example:5000/app:v2",
        "app:v1@sha256:0a, app:v1@sha256:0a"
    })
    void pinsOnlyTheNamedImageAndKeepsADigest(String before, String after) {
        Pods pods = pods("containers: [{image: 'example.org/app-helper:v1'}, {image: '" + before + "'}]");
        pods.pin("containers", "app", "v2");
        assertThat(pods.spec().get("containers"))
                .isEqualTo(List.of(Map.of("image", "example.org/app-helper:v1"), Map.of("image", after)));
    }

    @Test
    void anEditThatFindsNothingIsRefused() {
        Pods pods = pods("{containers: [{image: app}], volumes: [{hostPath: {path: /run/other}}]}");
        assertThatThrownBy(() -> pods.pin("initContainers", "app", "v2"))
                .hasMessage("the image app in its initContainers");
        assertThatThrownBy(() -> pods.moveHostPath("/run", "/var/run")).hasMessage("a volume for /run");
    }
}
