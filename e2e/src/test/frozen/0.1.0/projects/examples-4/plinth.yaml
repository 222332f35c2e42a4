name: examples-4
