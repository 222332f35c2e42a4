name: shop
vars: {domain: dev.example.org, replicas: 1}
