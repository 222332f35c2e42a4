crds: {enabled: false}
