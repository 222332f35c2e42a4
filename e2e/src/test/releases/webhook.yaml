# Stands in for the hostpath provisioner's webhook. It has no rules, so the API server never calls it.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: hostpath-check
  annotations: {cert-manager.io/inject-ca-from: hostpath-provisioner/check}
webhooks:
  - name: check.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {service: {name: check, namespace: hostpath-provisioner}}
