apiVersion: plinth.dev/v1
kind: Policy
metadata: {name: secrets}
spec:
  description: No secret is written out in a manifest. A rule sees where one comes from, and never its value.
  rules:
    - id: data
      kinds: [KubernetesSecret]
      each: spec.opaque.data
      expression: item.source != 'value'
      message: &message a secret is not written out
      hint: &hint Use fromSops, fromEnv, fromFile or another manifest's output.
      tests:
        - {expect: pass, manifest: {spec: {opaque: {data: {API_KEY: {fromEnv: API_KEY}}}}}}
        - expect: fail
          at: spec.opaque.data.API_KEY
          manifest: {spec: {opaque: {data: {API_KEY: not-a-real-key}}}}

    - id: credentials
      kinds: [KubernetesSecret]
      expression: >-
        [spec.tls.tlsKey, spec.basicAuth.password, spec.sshAuth.sshPrivateKey,
          spec.dockerConfigJson.password, spec.dockerConfigJson.json].all(secret, secret.source != 'value')
      message: *message
      hint: *hint
      tests:
        - {expect: pass, manifest: {spec: {basicAuth: {username: shop, password: {fromEnv: PASSWORD}}}}}
        - {expect: fail, manifest: {spec: {basicAuth: {username: shop, password: not-a-real-password}}}}

    - id: services
      kinds: [KubernetesDeployment, KubernetesStatefulSet]
      each: spec.container.app.env.secretValues
      expression: item.source != 'value'
      message: *message
      hint: *hint
      tests:
        - expect: pass
          manifest: {kind: KubernetesDeployment, spec: {container: {app: {env: {secretValues: {KEY: {fromEnv: KEY}}}}}}}
        - expect: fail
          manifest: {kind: KubernetesDeployment, spec: {container: {app: {env: {secretValues: {KEY: not-a-real-key}}}}}}

    - id: jobs
      kinds: [KubernetesJob, KubernetesCronJob]
      each: spec.env.secretValues
      expression: item.source != 'value'
      message: *message
      hint: *hint
      tests:
        - {expect: pass, manifest: {kind: KubernetesJob, spec: {env: {secretValues: {KEY: {fromEnv: KEY}}}}}}
        - {expect: fail, manifest: {kind: KubernetesJob, spec: {env: {secretValues: {KEY: not-a-real-key}}}}}

    - id: rds
      kinds: [AwsRdsInstance]
      expression: spec.password.source != 'value'
      field: spec.password
      message: *message
      hint: *hint
      tests:
        - {expect: pass, manifest: {spec: {password: {fromEnv: PASSWORD}}}}
        - {expect: fail, manifest: {spec: {password: not-a-real-password}}}

    - id: dns-tokens
      kinds: [KubernetesExternalDns, KubernetesClusterIssuer]
      expression: spec.digitalOcean.apiToken.source != 'value'
      field: spec.digitalOcean.apiToken
      message: *message
      hint: *hint
      tests:
        - {expect: pass, manifest: {kind: KubernetesExternalDns, spec: {digitalOcean: {apiToken: {fromEnv: TOKEN}}}}}
        - {expect: fail, manifest: {kind: KubernetesClusterIssuer, spec: {digitalOcean: {apiToken: not-a-real-token}}}}
