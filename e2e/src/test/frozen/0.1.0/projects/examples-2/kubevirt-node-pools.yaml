# Machines run on a tainted pool of their own, and the files come from a mirror.
apiVersion: plinth.dev/v1
kind: KubernetesKubeVirt
metadata:
  name: kubevirt
spec:
  targetCluster:
    clusterName: production
  namespace: virtualization
  version: 1.8.4
  releaseUrl: https://mirror.example.org/kubevirt
  featureGates: [Snapshot, HostDevices]
  infra:
    nodeSelector: {pool: system}
  workloads:
    nodeSelector: {pool: metal}
    tolerations:
      - {key: dedicated, value: machines, effect: NoSchedule}
