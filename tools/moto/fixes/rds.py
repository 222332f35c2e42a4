"""Where moto's RDS differs from AWS's."""

import uuid

import moto.kms.models
import moto.rds.models

create_database = moto.rds.models.DBInstance.__init__
create_default_key = moto.kms.models.KmsBackend._generate_default_keys


def create_database_with_own_id(self, *args, **kwargs):
    """moto gives all RDS instances one id, by which the provider could then find none of them."""
    create_database(self, *args, **kwargs)
    self.dbi_resource_id = "db-" + uuid.uuid4().hex[:26].upper()


def create_default_key_as_aws(self, alias):
    """The key behind alias/aws/secretsmanager, which a managed password brings, is AWS's own. moto calls it the customer's."""
    key_id = create_default_key(self, alias)
    if key_id:
        self.keys[key_id].key_manager = "AWS"
    return key_id


moto.rds.models.DBInstance.__init__ = create_database_with_own_id
moto.kms.models.KmsBackend._generate_default_keys = create_default_key_as_aws
