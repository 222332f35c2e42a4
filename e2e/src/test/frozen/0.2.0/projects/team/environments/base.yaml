abstract: true
modules:
  DigitalOceanVpc:
    default: {region: {$expr: "${vars.region}"}, locked: [region]}
