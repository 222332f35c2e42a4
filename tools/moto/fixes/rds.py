"""Where moto's RDS differs from AWS's."""

import uuid

import moto.rds.models

create_database = moto.rds.models.DBInstance.__init__


def create_database_with_own_id(self, *args, **kwargs):
    """moto gives all RDS instances one id, by which the provider could then find none of them."""
    create_database(self, *args, **kwargs)
    self.dbi_resource_id = "db-" + uuid.uuid4().hex[:26].upper()


moto.rds.models.DBInstance.__init__ = create_database_with_own_id
