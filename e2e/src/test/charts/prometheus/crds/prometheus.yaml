# A stand-in for the Prometheus operator's CRD. As in the real chart, it is in crds, which Helm never removes.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: prometheuses.monitoring.coreos.com
spec:
  group: monitoring.coreos.com
  scope: Namespaced
  names: {kind: Prometheus, plural: prometheuses}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                retention: {type: string, pattern: "^[0-9]+d$"}
                storage: {type: object, x-kubernetes-preserve-unknown-fields: true}
