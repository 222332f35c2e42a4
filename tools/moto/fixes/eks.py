"""Where moto's EKS differs from AWS's."""

import moto.eks.models

# Otherwise every node group gets an SSH key that nobody asked for, and each preview would replace the group.
moto.eks.models.DEFAULT_REMOTE_ACCESS = None
