name: storage
