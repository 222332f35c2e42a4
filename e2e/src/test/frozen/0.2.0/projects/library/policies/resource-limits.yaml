apiVersion: plinth.dev/v1
kind: Policy
metadata: {name: resource-limits}
spec:
  description: The scheduler knows what an application needs, and none can take a node's memory. A CPU limit would only slow it.
  rules:
    - id: services
      kinds: [KubernetesDeployment, KubernetesStatefulSet]
      expression: has(spec.container.app.resources.requests.cpu) && has(spec.container.app.resources.limits.memory)
      field: spec.container.app.resources
      message: &message a container requests CPU and has a memory limit
      hint: &hint "Write resources: {requests: {cpu: 100m}, limits: {memory: 256Mi}}."
      tests:
        - expect: pass
          manifest:
            kind: KubernetesDeployment
            spec: {container: {app: {resources: {requests: {cpu: 100m}, limits: {memory: 256Mi}}}}}
        - name: no limit
          expect: fail
          manifest: {kind: KubernetesStatefulSet, spec: {container: {app: {resources: {requests: {cpu: 100m}}}}}}

    - id: jobs
      kinds: [KubernetesJob, KubernetesCronJob]
      expression: has(spec.resources.requests.cpu) && has(spec.resources.limits.memory)
      field: spec.resources
      message: *message
      hint: *hint
      tests:
        - {expect: pass, manifest: {kind: KubernetesJob, spec: {resources: {requests: {cpu: 100m}, limits: {memory: 256Mi}}}}}
        - {name: no request, expect: fail, manifest: {kind: KubernetesCronJob, spec: {resources: {limits: {memory: 256Mi}}}}}
