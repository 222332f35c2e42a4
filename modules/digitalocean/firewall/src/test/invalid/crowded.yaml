apiVersion: plinth.dev/v1
kind: DigitalOceanFirewall
metadata:
  name: crowded
spec:
  name: web
  tags: [web]
  inboundRules:
    - {protocol: icmp, sourceTags: [web]}
  outboundRules: [&out {protocol: icmp, destinationTags: [web]},
    *out, *out, *out, *out, *out, *out, *out,
    *out, *out, *out, *out, *out, *out, *out,
    *out, *out, *out, *out, *out, *out, *out,
    *out, *out, *out, *out, *out, *out, *out,
    *out, *out, *out, *out, *out, *out, *out,
    *out, *out, *out, *out, *out, *out, *out,
    *out, *out, *out, *out, *out, *out, *out]
