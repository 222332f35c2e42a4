"""Where moto's ECR differs from AWS's."""

import moto.ecr.models


def set_scanning(self, image_scanning_configuration):
    """AWS's SDK for Go sends an empty object to turn scanning off, which moto ignores."""
    self.image_scanning_configuration = {"scanOnPush": False, **(image_scanning_configuration or {})}


moto.ecr.models.Repository._update_image_scanning_configuration = set_scanning
