name: examples-1
