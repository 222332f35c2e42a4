apiVersion: plinth.dev/v1
kind: Policy
metadata: {name: private-access}
spec:
  description: Nothing but HTTP and HTTPS is open to the whole internet.
  rules:
    - id: security-groups
      kinds: [AwsSecurityGroup]
      each: spec.ingress
      when: (item.ipv4Cidrs + item.ipv6Cidrs).exists(range, range.endsWith('/0'))
      expression: item.protocol == 'tcp' && item.fromPort in [80, 443] && item.toPort in [0, item.fromPort]
      message: &ports only the ports 80 and 443 are open to every address
      hint: Admit another security group, or your own addresses.
      exemptable: true
      tests:
        - {expect: pass, manifest: {spec: {ingress: [{protocol: tcp, fromPort: 443, ipv4Cidrs: [0.0.0.0/0]}]}}}
        - {expect: skip, manifest: {spec: {ingress: [{protocol: tcp, fromPort: 22, ipv4Cidrs: [10.0.0.0/8]}]}}}
        - name: a range that starts at 80
          expect: fail
          at: spec.ingress[1]
          manifest:
            spec:
              ingress:
                - {protocol: tcp, fromPort: 443, ipv4Cidrs: [0.0.0.0/0]}
                - {protocol: tcp, fromPort: 80, toPort: 8080, ipv6Cidrs: ["::/0"]}

    - id: firewalls
      kinds: [DigitalOceanFirewall]
      each: spec.inboundRules
      when: item.sourceAddresses.exists(range, range.endsWith('/0'))
      expression: item.protocol == 'tcp' && item.portRange in ['80', '443']
      message: *ports
      hint: Admit a tag, a load balancer, or your own addresses.
      exemptable: true
      tests:
        - {expect: pass, manifest: {spec: {inboundRules: [{protocol: tcp, portRange: "443", sourceAddresses: [0.0.0.0/0]}]}}}
        - {expect: fail, manifest: {spec: {inboundRules: [{protocol: tcp, portRange: "22", sourceAddresses: [0.0.0.0/0]}]}}}

    - id: rds
      kinds: [AwsRdsInstance]
      expression: "!spec.publiclyAccessible"
      field: spec.publiclyAccessible
      message: a database has no public address
      tests:
        - {expect: pass, manifest: {spec: {engine: postgres}}}
        - {expect: fail, manifest: {spec: {publiclyAccessible: true}}}

    - id: database-cluster
      kinds: [DigitalOceanDatabaseCluster]
      expression: "!spec.enablePublicConnectivity"
      field: spec.enablePublicConnectivity
      message: a database is reached only through its VPC
      tests:
        - {expect: pass, manifest: {spec: {engine: pg}}}
        - {expect: fail, manifest: {spec: {enablePublicConnectivity: true}}}

    - id: s3
      kinds: [AwsS3Bucket]
      expression: "!spec.isPublic"
      field: spec.isPublic
      message: a bucket is private
      exemptable: true
      tests:
        - {expect: pass, manifest: {spec: {versioningEnabled: true}}}
        - {expect: fail, manifest: {spec: {isPublic: true}}}
        - expect: exempt
          manifest:
            metadata: {exemptions: {private-access.s3: it holds the public web site}}
            spec: {isPublic: true}

    - id: spaces
      kinds: [DigitalOceanBucket]
      expression: spec.accessControl != 'PUBLIC_READ'
      field: spec.accessControl
      message: a bucket is private
      exemptable: true
      tests:
        - {expect: pass, manifest: {spec: {versioningEnabled: true}}}
        - {expect: fail, manifest: {spec: {accessControl: PUBLIC_READ}}}
