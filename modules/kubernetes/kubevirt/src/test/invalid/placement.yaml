apiVersion: plinth.dev/v1
kind: KubernetesKubeVirt
metadata:
  name: kubevirt
spec:
  infra:
    nodeSelector: {"pool name": system}
  workloads:
    tolerations:
      - {key: dedicated, operator: Exists, value: machines}
      - {effect: NoSchedule}
