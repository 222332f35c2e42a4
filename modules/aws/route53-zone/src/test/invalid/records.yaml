apiVersion: plinth.dev/v1
kind: AwsRoute53Zone
metadata:
  name: example.com
spec:
  records:
    - {name: www.example.org, recordType: A, values: [192.0.2.1]}
    - {name: api.staging, recordType: A, values: [192.0.2.1]}
    - {name: "a b", recordType: A, values: [192.0.2.1]}
    - {name: example.com, recordType: CNAME, values: [example.net]}
    - {name: "@", recordType: NS, values: [ns1.example.net]}
    - {name: "@", recordType: SOA, values: [x]}
    - {name: cdn, recordType: ALIAS, values: [example.net]}
    - {name: www, recordType: A, values: [192.0.2.1]}
    - {name: WWW.example.com., recordType: A, values: [192.0.2.2]}
    - {name: www, recordType: CNAME, values: [a.example.net, b.example.net]}
    - {name: empty, recordType: A}
    - {name: mail, recordType: MX, values: [mail.example.net]}
