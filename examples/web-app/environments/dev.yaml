extends: base
modules:
  database:
    default:
      provider: kubernetes
      size: 1
      namespace: {valueFrom: {name: shop}}
