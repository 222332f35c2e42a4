package dev.plinth.kubernetes.common.release;

import java.util.function.Consumer;

/**
 * A change to the pods of a release's workload.
 *
 * @param summary what it does, for a plan, which has no file to show it on
 */
public record PodEdit(String summary, Consumer<Pods> change) {}
