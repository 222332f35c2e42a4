replicas: 1
auth: {password: ""}
cache: true
extra: {a: 1}
