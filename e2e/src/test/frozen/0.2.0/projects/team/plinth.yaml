name: team
vars: {region: fra1, gigabytes: 5}
state: {backend: "s3://team-state", secretsProvider: "awskms://alias/plinth"}
libraries:
  - {git: "https://git.invalid/library.git", ref: v1, path: rules}
