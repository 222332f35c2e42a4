apiVersion: plinth.dev/v1
kind: DigitalOceanCertificate
metadata:
  name: pem
spec:
  certificateName: shop
  type: custom
  custom:
    leafCertificate: |
      -----BEGIN CERTIFICATE-----
      MIIB...
      -----END CERTIFICATE-----
    privateKey: {fromEnv: SHOP_TLS_KEY}
    certificateChain: chain.pem
