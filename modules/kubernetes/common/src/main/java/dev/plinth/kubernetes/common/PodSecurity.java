package dev.plinth.kubernetes.common;

import java.util.Map;

/** Labels for a namespace, as Kubernetes's Pod Security admission reads them. */
public final class PodSecurity {
    /** For pods that use the host's disks, network or processes, which some distributions refuse by default. */
    public static final Map<String, String> PRIVILEGED = Map.of("pod-security.kubernetes.io/enforce", "privileged");

    private PodSecurity() {}
}
