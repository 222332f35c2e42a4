package dev.plinth.kubernetes.common;

/** Where a Helm chart comes from. */
public sealed interface ChartSource permits Chart, LocalChart {}
