apiVersion: plinth.dev/v1
kind: Policy
metadata: {name: unprivileged}
spec:
  description: No container has its node's privileges, whether a kind, a plain object or a chart brings it.
  rules:
    - id: containers
      resources:
        - kubernetes:core/v1:Pod
        - kubernetes:apps/v1:Deployment
        - kubernetes:apps/v1:StatefulSet
        - kubernetes:apps/v1:DaemonSet
        - kubernetes:apps/v1:ReplicaSet
        - kubernetes:batch/v1:Job
        - kubernetes:batch/v1:CronJob
      # A chart often renders an empty key, which is null.
      expression: >-
        cel.bind(pod, inputs.spec.?jobTemplate.spec.orValue(inputs.spec).?template.spec.orValue(inputs.spec),
          ['containers', 'initContainers'].all(group, pod[?group].orValue(null) == null || pod[group].all(c,
            c.?securityContext.orValue(null) == null || c.securityContext.?privileged.orValue(false) != true)))
      message: no container is privileged
      hint: Add just the capabilities that it needs. A storage or network driver may need an exemption.
      exemptable: true
      tests:
        - name: a WebService
          expect: pass
          manifest:
            kind: WebService
            spec: {namespace: shop, image: shop, release: 1.4.2, jobs: {report: {schedule: "@daily", args: [report]}}}
        - name: a kind's own field
          expect: fail
          manifest:
            kind: KubernetesCronJob
            spec: {namespace: shop, schedule: "@daily", image: {repo: tools, tag: 2.1.0}, securityContext: {privileged: true}}
        - name: a chart's init container
          expect: fail
          resource:
            type: kubernetes:apps/v1:DaemonSet
            inputs:
              spec: {template: {spec: {containers: [{name: agent}], initContainers: [{securityContext: {privileged: true}}]}}}
        - name: empty keys
          expect: pass
          resource:
            type: kubernetes:core/v1:Pod
            inputs: {spec: {containers: [{name: agent, securityContext: null}], initContainers: null}}
        - {expect: skip, resource: {type: "kubernetes:core/v1:Service"}}
