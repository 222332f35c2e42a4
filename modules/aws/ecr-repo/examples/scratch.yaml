# Builds of branches, which a destroy may take with it.
apiVersion: plinth.dev/v1
kind: AwsEcrRepo
metadata:
  name: branches
spec:
  region: eu-west-1
  scanOnPush: false
  forceDelete: true
  lifecyclePolicy:
    maxImageCount: 20
