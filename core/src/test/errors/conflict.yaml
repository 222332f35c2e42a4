apiVersion: plinth.dev/v1
kind: Widget
metadata:
  name: one
spec:
  version: v
<<<<<<< ours
  count: 1
=======
  count: 2
>>>>>>> theirs
