package dev.plinth.e2e.harness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * Simulates what an operator does to its custom resource: a finalizer, and a status with the version of its image. Like a
 * real one, it acts only while its Deployment runs, so a resource that outlives that is never deleted.
 */
public final class SimulatedOperator implements AutoCloseable {
    private final ControlPlane cluster = ControlPlane.get();
    private final ScheduledExecutorService loop = Executors.newSingleThreadScheduledExecutor();
    private final String deployment;
    private final String resource;
    private final String versionField;
    private volatile boolean orphaned;

    /** The first two are API paths. */
    public SimulatedOperator(String deployment, String resource, String versionField) {
        this.deployment = deployment;
        this.resource = resource;
        this.versionField = versionField;
        also(this::reconcile);
    }

    /** Repeats a further simulated task. */
    public SimulatedOperator also(Runnable task) {
        var unused = loop.scheduleWithFixedDelay(
                () -> {
                    try {
                        task.run();
                    } catch (CompletionException | AssertionError busy) {
                        System.err.println("The simulated operator will try again: " + busy);
                    }
                },
                0,
                300,
                TimeUnit.MILLISECONDS);
        return this;
    }

    private void reconcile() {
        Map<String, Object> object = cluster.read(resource);
        if (object.isEmpty()) {
            return;
        }
        Map<String, Object> operator = cluster.read(deployment);
        if (operator.isEmpty() || isGoing(operator)) {
            orphaned = !cluster.read(resource).isEmpty() || orphaned;
        } else if (isGoing(object)) {
            cluster.change("PATCH", resource, "metadata: {finalizers: []}");
        } else {
            String version = Data.textAt(operator, "spec", "template", "spec", "containers", 0, "image")
                    .replaceFirst(".*:", "");
            if (!version.equals(Data.at(object, "status", versionField))) {
                String status = "status: {%s: %s, conditions: [{type: Available, status: 'True', reason: Simulated}]}"
                        .formatted(versionField, version);
                cluster.change("PATCH", resource, "metadata: {finalizers: [example.com/simulated]}");
                // Only some of the operators' CRDs have a status subresource.
                cluster.change(
                        "PATCH",
                        cluster.read(resource + "/status").isEmpty() ? resource : resource + "/status",
                        status);
            }
        }
    }

    private static boolean isGoing(Object object) {
        return Data.at(object, "metadata", "deletionTimestamp") != null;
    }

    @Override
    public void close() {
        loop.shutdownNow();
        assertThat(orphaned)
                .as("the custom resource was there without its operator")
                .isFalse();
    }
}
