name: examples-3
