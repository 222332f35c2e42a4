replicas: 1
auth: {password: ""}
cache: true
