# A certificate of your own. Its name has the year, since its successor is deployed beside it.
apiVersion: plinth.dev/v1
kind: DigitalOceanCertificate
metadata:
  name: shop-2027
spec:
  certificateName: shop-2027
  type: custom
  custom:
    privateKey: {fromEnv: SHOP_TLS_KEY}
    leafCertificate: |
      -----BEGIN CERTIFICATE-----
      MIIBJTCBzAIBAjAKBggqhkjOPQQDAjAhMR8wHQYDVQQDDBZFeGFtcGxlIHRlc3Qg
      YXV0aG9yaXR5MCAXDTI2MTIzMTIxMzEzNFoYDzIxMjYxMjA3MjEzMTM0WjAbMRkw
      FwYDVQQDDBBzaG9wLmV4YW1wbGUub3JnMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcD
      QgAE/aGWsJI0TrklxgltNL8XlxTSQWAMMMhJaY1oxMpeb9F2l6w6I9JLP+K3UFOH
      dwqUPmOXWvA/bnFN9PoBRYthbjAKBggqhkjOPQQDAgNIADBFAiBEKJVeGtaniv5A
      3KZ1GuUFFKZP6aZVkw14ixH5zkL7wwIhAIKUbnDmQYGypdHVsIXUlwnHZldHjeAJ
      vLTWXf5OLNTP
      -----END CERTIFICATE-----
    certificateChain: |
      -----BEGIN CERTIFICATE-----
      MIIBmjCCAT+gAwIBAgIUWvL0n13TJA69vyO7GQr4TYLeSicwCgYIKoZIzj0EAwIw
      ITEfMB0GA1UEAwwWRXhhbXBsZSB0ZXN0IGF1dGhvcml0eTAgFw0yNjEyMzEyMTMx
      MzRaGA8yMTI2MTIwNzIxMzEzNFowITEfMB0GA1UEAwwWRXhhbXBsZSB0ZXN0IGF1
      dGhvcml0eTBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABH33ESA+T2iKlQPsL9Xp
      w43uSoLBPYsw0vTTcpi1sdb8PEbzbFsGzJQZrq2IFawkDeJmoYz1fwp45aOE7rse
      2QmjUzBRMB0GA1UdDgQWBBQml5521DZ8y9WycG+mjSPrbl29cjAfBgNVHSMEGDAW
      gBQml5521DZ8y9WycG+mjSPrbl29cjAPBgNVHRMBAf8EBTADAQH/MAoGCCqGSM49
      BAMCA0kAMEYCIQDqmst29IQegH9wLFD63fYfo5ZtLAQ9w7woSZyYyGI7JAIhAOGG
      W+h+4oHXFr3cLWIKp8Lay0x2GT4PBZ98gWq6SO6y
      -----END CERTIFICATE-----
