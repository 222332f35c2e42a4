apiVersion: plinth.dev/v1
kind: Policy
metadata: {name: pinned-images}
spec:
  description: What runs is what was reviewed, so a tag is a full version, a commit or a digest.
  rules:
    - id: services
      kinds: [KubernetesDeployment, KubernetesStatefulSet]
      expression: spec.container.app.image.tag.matches('^v?[0-9]+[.][0-9]+[.][0-9]+|^[0-9a-f]{7,40}$|sha256:')
      field: spec.container.app.image.tag
      message: &message an image is pinned to one build
      hint: &hint Give a version such as 1.4.2, a commit or a digest.
      tests:
        - expect: pass
          manifest: {kind: KubernetesDeployment, spec: {container: {app: {image: {tag: 1.29.3-alpine}}}}}
        - expect: fail
          manifest: {kind: KubernetesDeployment, spec: {container: {app: {image: {tag: latest}}}}}
        - name: a major version moves too
          expect: fail
          manifest: {kind: KubernetesStatefulSet, spec: {container: {app: {image: {tag: "17"}}}}}

    - id: jobs
      kinds: [KubernetesJob, KubernetesCronJob]
      expression: spec.image.tag.matches('^v?[0-9]+[.][0-9]+[.][0-9]+|^[0-9a-f]{7,40}$|sha256:')
      field: spec.image.tag
      message: *message
      hint: *hint
      tests:
        - {name: a commit, expect: pass, manifest: {kind: KubernetesJob, spec: {image: {tag: 4f2a9c1}}}}
        - name: a variable is read first
          expect: fail
          vars: {release: main}
          manifest: {kind: KubernetesCronJob, spec: {image: {tag: {$expr: "${vars.release}"}}}}

    - id: sidecars
      kinds: [KubernetesDeployment, KubernetesStatefulSet]
      each: spec.container.sidecars
      expression: &pinned item.image.matches(':v?[0-9]+[.][0-9]+[.][0-9]+[^/]*$|:[0-9a-f]{7,40}$|@sha256:')
      field: item.image
      message: *message
      hint: *hint
      tests:
        - expect: pass
          manifest: {kind: KubernetesDeployment, spec: {container: {sidecars: [{name: pool, image: "pooler:1.24.0"}]}}}
        - name: a registry's port is no tag
          expect: fail
          manifest: {kind: KubernetesDeployment, spec: {container: {sidecars: [{name: pool, image: "images.example:5000/pooler"}]}}}

    - id: job-sidecars
      kinds: [KubernetesJob, KubernetesCronJob]
      each: spec.sidecars
      expression: *pinned
      field: item.image
      message: *message
      hint: *hint
      tests:
        - {expect: pass, manifest: {kind: KubernetesJob, spec: {sidecars: [{name: pool, image: "pooler:1.24.0"}]}}}
        - {expect: fail, manifest: {kind: KubernetesJob, spec: {sidecars: [{name: pool, image: "pooler:stable"}]}}}

    - id: init-containers
      kinds: [KubernetesDeployment, KubernetesStatefulSet, KubernetesJob, KubernetesCronJob]
      each: spec.pod.initContainers
      expression: *pinned
      field: item.image
      message: *message
      hint: *hint
      tests:
        - {expect: pass, manifest: {kind: KubernetesJob, spec: {pod: {initContainers: [{name: wait, image: "tools:v2.1.0"}]}}}}
        - {expect: fail, manifest: {kind: KubernetesJob, spec: {pod: {initContainers: [{name: wait, image: "tools:latest"}]}}}}
