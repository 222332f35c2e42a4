abstract: true
modules:
  helm_release:
    default:
      values: {runAsNonRoot: true}
      locked: [values.runAsNonRoot]
