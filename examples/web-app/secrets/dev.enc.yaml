web:
    apiKey: ENC[AES256_GCM,data:8azUixCmnT+xtnsCht9Q1YLjSg==,iv:KuOFvmBgR8XduzsRDNDZIQaMjUAU/OjttaaVZftf3eU=,tag:tlcAOHxh53CP2E7Hg0CdJw==,type:str]
sops:
    age:
        - enc: |
            -----BEGIN AGE ENCRYPTED FILE-----
            YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IFgyNTUxOSBkOXdPVzU2dXZjZ3l2cldK
            YndqWk5NZHdIWStlVDdCdFJPK3k0d0xsZG1BCjkrTjhQcjBHRjUxTlFYYXFPTkN6
            bjNRdDdLVTNBaTNTdUU0WUg2YmpxWjgKLS0tIHpxandBQXAyN2MzZHQ0Nm5FUzZy
            R0Y2RTkyVGNyU0w3M05HRXNNN2ZzTHcK4R+PCXHUQr7+j4lKdPa5XnfrYxdIUbK5
            ++GGxMVpA0oihDvHy86UvabiYenpAU9dU0LvItb5uQFtez3zw/8XSg==
            -----END AGE ENCRYPTED FILE-----
          recipient: age1wqxs3juredvc8vjv03dtwt7rds8u3vv25v2w3sqt63nltr43gq6s34sqje
    lastmodified: "2026-12-30T06:07:16Z"
    mac: ENC[AES256_GCM,data:X42ol0Tk5QrcbhSyiHwtU6mcv8mw96IzxFGC2Tb4+UuYixqTy363cAA2Ut1oE6TJALS8yJh36aT7xc73z9Zgr2PhyKkDJTwvJyuhCkvlFvH5AFHcQkr9ET3RgAxRtjqqR3xWeYh/RaxgFnVKbtfmDm+Rh8TNKzhn0NdJm9uFvMA=,iv:tRicJLoNxXmL85degYpQplps6QdzN68bvKvQkvn7GG4=,tag:IBp9uQZZNIAu4VDKLxt4yg==,type:str]
    unencrypted_suffix: _unencrypted
    version: 3.13.1
