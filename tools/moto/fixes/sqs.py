"""Where moto's SQS differs from AWS's."""

import moto.sqs.models

set_attributes = moto.sqs.models.Queue._set_attributes


def set_only_these_attributes(self, attributes, now=None):
    """moto drops a queue's policy whenever another attribute changes, and leaves SQS's own encryption on beside a KMS key."""
    attributes = dict(attributes)
    if "Policy" not in attributes:
        attributes["Policy"] = self.policy
    if attributes.get("KmsMasterKeyId"):
        attributes["SqsManagedSseEnabled"] = False
    set_attributes(self, attributes, now)


moto.sqs.models.Queue._set_attributes = set_only_these_attributes
