"""Where moto's SQS differs from AWS's."""

import json

import moto.sqs.models

set_attributes = moto.sqs.models.Queue._set_attributes
get_attributes = moto.sqs.models.Queue.attributes.fget


def set_only_these_attributes(self, attributes, now=None):
    """moto drops a queue's policy whenever another attribute changes, and leaves SQS's own encryption on beside a KMS key."""
    attributes = dict(attributes)
    if "Policy" not in attributes:
        attributes["Policy"] = self.policy
    if attributes.get("KmsMasterKeyId"):
        attributes["SqsManagedSseEnabled"] = False
    set_attributes(self, attributes, now)


def attributes_with_compact_json(self):
    """moto puts spaces in a redrive policy, which the provider compares as text."""
    attributes = get_attributes(self)
    if attributes.get("RedrivePolicy"):
        attributes["RedrivePolicy"] = json.dumps(self.redrive_policy, separators=(",", ":"), sort_keys=True)
    return attributes


moto.sqs.models.Queue._set_attributes = set_only_these_attributes
moto.sqs.models.Queue.attributes = property(attributes_with_compact_json)
