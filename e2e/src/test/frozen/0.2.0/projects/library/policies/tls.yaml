apiVersion: plinth.dev/v1
kind: Policy
metadata: {name: tls}
spec:
  description: Traffic from outside is encrypted. Plain HTTP is only there to redirect.
  rules:
    - id: listeners
      kinds: [KubernetesGateway]
      each: spec.listeners
      expression: >-
        item.protocol in ['HTTPS', 'TLS']
          || (item.protocol == 'HTTP' && item.port == 80 && spec.listeners.exists(other, other.protocol == 'HTTPS'))
      field: item.protocol
      message: a listener uses TLS, or is port 80 beside one for HTTPS
      exemptable: true
      tests:
        - expect: pass
          manifest:
            spec:
              listeners:
                - &http {name: http, port: 80, protocol: HTTP}
                - &https {name: https, port: 443, protocol: HTTPS, tls: {certificateRefs: [{name: www-tls}]}}
        - {name: HTTP alone, expect: fail, manifest: {spec: {listeners: [*http]}}}
        - expect: fail
          at: spec.listeners[1].protocol
          manifest: {spec: {listeners: [*https, {name: admin, port: 8080, protocol: HTTP}]}}

    - id: services
      kinds: [KubernetesDeployment, KubernetesStatefulSet]
      when: spec.ingress.enabled && has(spec.ingress.gateway)
      expression: >-
        manifests.KubernetesGateway.exists(gateway, gateway.spec.name == spec.ingress.gateway.name
          && gateway.spec.listeners.exists(l, l.name == spec.ingress.gateway.listener && l.protocol == 'HTTPS'))
      field: spec.ingress.gateway.listener
      message: a service is published on an HTTPS listener of one of the project's gateways
      hint: Name that under listener, and the one for HTTP under redirectFrom.
      exemptable: true
      tests:
        - expect: pass
          manifest:
            kind: KubernetesDeployment
            spec: {ingress: {enabled: true, hostname: www.shop.example, gateway: {name: public, listener: https}}}
          others: &gateway
            - {kind: KubernetesGateway, metadata: {name: public}, spec: {listeners: [*http, *https]}}
        - expect: fail
          manifest:
            kind: KubernetesDeployment
            spec: {ingress: {enabled: true, hostname: www.shop.example, gateway: {name: public, listener: http}}}
          others: *gateway
        - {name: not published, expect: skip, manifest: {kind: KubernetesDeployment}}
