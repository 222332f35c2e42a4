encryptionsalt: v1:3U+k0AjHiis=:v1:SSL9YZoyAztzmFAA:Nse2lGAagemIEbeyvpAyUdd2jIuRtA==
config:
  platform:aws:
    enabled: true
    region: eu-west-1
  platform:cert_manager:
    enabled: true
  platform:metadata:
    git: false
