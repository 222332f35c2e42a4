web:
    apiKey: ENC[AES256_GCM,data:4Vwl2ezYMAsW3MRVD2FZeyBPwv8=,iv:p5Hh4G6hR6/B4eYmY4FquQCKTyZzIXswgasUnWb1s8E=,tag:ChxUG8Uv9PvRydQQyVkI0Q==,type:str]
sops:
    age:
        - enc: |
            -----BEGIN AGE ENCRYPTED FILE-----
            YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IFgyNTUxOSBtaDhKbmxrckFWOFUvRnc3
            SWhiWFlsVisyUmF5dmRZVmkwVG1JWnBpNTAwClJoQjBlWmZXN09ZRVluQ29Pbm54
            TXlJRzdvMGg1R1BTeCtiU3RmcFAwbUkKLS0tIC91T1pEZVVtZXVKbHE2dVRwRWpN
            NjBmYkFTYWJuNzAvbkk5VnhrUWRPUEUKd3eYzBy+oqZt/UiWwMXblRc2fYI8kjpu
            KIZ49Czyr0OCEIRvenMEHXjeHpoH0pLUfTPXQ1NCsJQflANo1i6Z5Q==
            -----END AGE ENCRYPTED FILE-----
          recipient: age1wqxs3juredvc8vjv03dtwt7rds8u3vv25v2w3sqt63nltr43gq6s34sqje
    lastmodified: "2026-12-30T06:07:16Z"
    mac: ENC[AES256_GCM,data:j7xfvfmpd1G6DqCyWWhuQxHzOr/xjSuLP3bRjF38kprzegJETioxUA2SWS4EDFC6LLBZBBeb0uygMnnu1tWf58jbYBrorsPLVKBFgSuBUK3xjo3mDR67qNEbFqoYkCGNbBOsi/KmC8j+wFnSvHgP6F9aiQFLuZdlBWsehEU0NRI=,iv:S3xtlx+3oPZQ0yaHDY/NMiZV6+d3AyzQhX+yAZowZkY=,tag:lCv+JwUoHvfG7wDCt7WmKA==,type:str]
    unencrypted_suffix: _unencrypted
    version: 3.13.1
