apiVersion: plinth.dev/v1
kind: Widget
metadata:
  name: one
spec:
  version: v
  licence: LEAK
  licence: LEAK
  licnece: LEAK
  hiddenValues:
    a: [LEAK]
    b: {fromEnv: $LEAK}
    c: {LEAK}
    d: '[secret]'
  values:
    password: LEAK,
  url: https://me:LEAK@example.org,
