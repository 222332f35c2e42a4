"""Where moto's CloudWatch Logs differs from AWS's."""

from moto.logs.models import LogGroup
from moto.logs.responses import LogsResponse

create_group = LogsResponse.create_log_group
describe_group = LogGroup.to_describe_dict


def create_group_with_class(self):
    """moto forgets a group's class, so each refresh would call for a new group."""
    reply = create_group(self)
    self.logs_backend.groups[self._get_param("logGroupName")].log_group_class = self._get_param("logGroupClass")
    return reply


def describe_group_with_class(self):
    return {**describe_group(self), "logGroupClass": getattr(self, "log_group_class", None) or "STANDARD"}


LogsResponse.create_log_group = create_group_with_class
LogGroup.to_describe_dict = describe_group_with_class
