# Like the real chart, it has a pool of its own unless the list is overridden.
cephObjectStores:
  - name: unwanted
    spec: {gateway: {}}
    storageClass: {enabled: false}
