"""Where moto's EC2 differs from AWS's."""

from moto.ec2.models.nat_gateways import NatGateway
from moto.ec2.models.subnets import Subnet
from moto.ec2.responses.subnets import Subnets

create_gateway = NatGateway.__init__
modify_subnet = Subnets.modify_subnet_attribute


def create_public_gateway_by_default(self, *args, **kwargs):
    """moto reports no type for a gateway that was made without one, so adopting it would replace it."""
    create_gateway(self, *args, **kwargs)
    self.connectivity_type = self.connectivity_type or "public"


def modify_subnet_with_dns_settings(self):
    """moto accepts these three and forgets them, and the provider waits until it reads them back."""
    subnet = self.ec2_backend.get_subnet(self._get_param("SubnetId"))
    for parameter, option in (
        ("PrivateDnsHostnameTypeOnLaunch", "HostnameType"),
        ("EnableResourceNameDnsAAAARecordOnLaunch.Value", "EnableResourceNameDnsAAAARecord"),
    ):
        if self._get_param(parameter) is not None:
            subnet.private_dns_name_options_on_launch[option] = self._get_param(parameter)
    if self._get_param("EnableDns64.Value") is not None:
        subnet.enable_dns64 = self._get_param("EnableDns64.Value")
    return modify_subnet(self)


def ipv6_ranges(self):
    """moto wraps each state twice, so the provider finds no range and adds it again."""
    return [found for found in self.ipv6_cidr_block_associations.values() if found["ipv6CidrBlockState"]["State"] == "associated"]


Subnet.ipv6_cidr_block_association_set = property(ipv6_ranges)
NatGateway.__init__ = create_public_gateway_by_default
Subnets.modify_subnet_attribute = modify_subnet_with_dns_settings
