name: others
