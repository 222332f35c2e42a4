apiVersion: plinth.dev/v1
kind: Policy
metadata: {name: restricted-pods}
spec:
  description: Applications keep to the Pod Security level `restricted`, and the cluster holds them to it.
  rules:
    - id: pods
      kinds: &workloads [KubernetesDeployment, KubernetesStatefulSet, KubernetesJob, KubernetesCronJob]
      expression: spec.pod.restricted
      field: spec.pod.restricted
      message: an application's pods are restricted
      hint: "Set pod: {restricted: true}."
      exemptable: true
      tests:
        - {expect: pass, manifest: {kind: KubernetesDeployment, spec: {pod: {restricted: true}}}}
        - {expect: fail, manifest: {kind: KubernetesCronJob, spec: {}}}

    - id: namespace
      kinds: *workloads
      expression: >-
        manifests.KubernetesNamespace.exists(n, n.spec.name == spec.namespace && n.spec.podSecurityStandard == 'restricted')
      field: spec.namespace
      message: an application runs in one of the project's restricted namespaces
      hint: "Give the KubernetesNamespace podSecurityStandard: restricted."
      exemptable: true
      tests:
        - expect: pass
          manifest: &job {kind: KubernetesJob, spec: {namespace: {valueFrom: {name: shop}}}}
          others:
            - {kind: KubernetesNamespace, metadata: {name: shop}, spec: {name: shop, podSecurityStandard: restricted}}
        - name: only another namespace is restricted
          expect: fail
          manifest: *job
          others:
            - {kind: KubernetesNamespace, metadata: {name: shop}, spec: {name: shop, podSecurityStandard: baseline}}
            - {kind: KubernetesNamespace, spec: {name: blog, podSecurityStandard: restricted}}
        - {name: not the project's, expect: fail, manifest: {kind: KubernetesJob, spec: {namespace: default}}}
