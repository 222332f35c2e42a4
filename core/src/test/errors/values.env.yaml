modules:
  widget:
    path: oci://elsewhere
    default: {}
    configs:
      default:
        cuont: 1
        threads: 2
        tags: [Bad]
        parts: [{tuning: {threads: 65}}]
        licence: LEAK
        hiddenValues: {a: {fromEnv: A}, b: LEAK}
        minSize: 5
      crossed: {minSize: 5, maxSize: 4, projectSelector: [a]}
