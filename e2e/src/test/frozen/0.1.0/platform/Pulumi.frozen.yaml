encryptionsalt: v1:8E9Gzrv85BQ=:v1:Lwyyl2AADMlKSkmE:FwHIKcbbnbbyWOcEpzz/F3HRatFAdg==
config:
  platform:metadata:
    git: false
    global_labels:
      team: storage
  platform:cert_manager:
    enabled: true
  platform:prometheus:
    enabled: true
  platform:rook_ceph_operator:
    enabled: true
    namespace: rook-ceph
  platform:rook_ceph_cluster:
    enabled: true
    namespace: rook-ceph
