name: examples-2
