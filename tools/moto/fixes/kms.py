"""Where moto's KMS differs from AWS's."""

from moto.kms.models import KmsBackend

create_key = KmsBackend.create_key


def create_key_with_usage(self, policy, key_usage, *rest, **named):
    """moto gives a key no usage unless it is asked for one, so adopting such a key would replace it."""
    return create_key(self, policy, key_usage or "ENCRYPT_DECRYPT", *rest, **named)


KmsBackend.create_key = create_key_with_usage
