"""Where moto's Route 53 differs from AWS's."""

import hashlib

import moto.route53.urls
from moto.core.responses import ActionResult
from moto.core.utils import utcnow
from moto.route53.exceptions import HostedZoneNotEmpty, InvalidInput
from moto.route53.models import FakeZone, Route53Backend
from moto.route53.responses import Route53

create_hosted_zone = Route53.create_hosted_zone
change_record_sets = Route53Backend.change_resource_record_sets
create_query_log = Route53Backend.create_query_logging_config
delete_hosted_zone = Route53Backend.delete_hosted_zone


def create_private_zone_for_a_vpc(self):
    """A VPC in the request makes a zone private, with or without the flag."""
    if self._get_param("VPC.VPCId"):
        self.params.setdefault("HostedZoneConfig", {})["PrivateZone"] = True
    return create_hosted_zone(self)


def change_record_sets_one_by_one(self, zone_id, changes):
    """AWS keeps an asterisk by its octal code. And moto would delete every record with a set identifier, of any name."""
    zone = self.get_hosted_zone(zone_id)
    for change in changes:
        record = change["ResourceRecordSet"]
        record["Name"] = record["Name"].replace("*", "\\052")
        if change["Action"] == "DELETE" and "SetIdentifier" in record:
            key = (record["Name"].rstrip("."), record["Type"], record["SetIdentifier"])
            zone.rrsets = [kept for kept in zone.rrsets if (kept.name.rstrip("."), kept.type, kept.set_identifier) != key]
        else:
            change_record_sets(self, zone_id, [change])


def create_query_log_for_either_arn(self, zone_id, group_arn):
    """AWS takes a log group's ARN with or without the final `:*`, and gives back what it was given."""
    config = create_query_log(self, zone_id, group_arn.removesuffix(":*") + ":*")
    config.cloud_watch_logs_log_group_arn = group_arn
    return config


Route53Backend.create_query_logging_config = create_query_log_for_either_arn
Route53.create_hosted_zone = create_private_zone_for_a_vpc
Route53Backend.change_resource_record_sets = change_record_sets_one_by_one

# moto has no DNSSEC. This keeps a zone's one key and its status, and the order that AWS demands. It signs nothing.
FakeZone.signing_key = None
FakeZone.is_signed = False


def zone_of(response):
    return response.backend.get_hosted_zone(response._get_param("HostedZoneId"))


def changed(**more):
    return ActionResult({"ChangeInfo": {"Id": "/change/C1", "Status": "INSYNC", "SubmittedAt": utcnow()}, **more})


def create_key_signing_key(self):
    zone = zone_of(self)
    zone.signing_key = {
        "Name": self._get_param("Name"),
        "KmsArn": self._get_param("KeyManagementServiceArn"),
        "Status": self._get_param("Status"),
        "DSRecord": "1 13 2 " + hashlib.sha256(zone.name.encode()).hexdigest().upper(),
    }
    return changed(KeySigningKey=zone.signing_key)


def deactivate_key_signing_key(self):
    if zone_of(self).is_signed:
        raise InvalidInput("The zone is signed with this key.")
    zone_of(self).signing_key["Status"] = "INACTIVE"
    return changed()


def delete_key_signing_key(self):
    zone_of(self).signing_key = None
    return changed()


def enable_hosted_zone_dnssec(self):
    if not zone_of(self).signing_key:
        raise InvalidInput("The zone has no key-signing key.")
    zone_of(self).is_signed = True
    return changed()


def disable_hosted_zone_dnssec(self):
    zone_of(self).is_signed = False
    return changed()


def get_dnssec(self):
    zone = zone_of(self)
    return ActionResult(
        {
            "Status": {"ServeSignature": "SIGNING" if zone.is_signed else "NOT_SIGNING"},
            "KeySigningKeys": [zone.signing_key] if zone.signing_key else [],
        }
    )


def delete_zone_without_a_key(self, zone_id):
    if self.get_hosted_zone(zone_id).signing_key:
        raise HostedZoneNotEmpty()
    return delete_hosted_zone(self, zone_id)


Route53Backend.delete_hosted_zone = delete_zone_without_a_key
for operation in (
    create_key_signing_key,
    deactivate_key_signing_key,
    delete_key_signing_key,
    enable_hosted_zone_dnssec,
    disable_hosted_zone_dnssec,
    get_dnssec,
):
    setattr(Route53, operation.__name__, operation)
for path in (
    "keysigningkey",
    "keysigningkey/(?P<zone_id>[^/]+)/(?P<name>[^/]+)",
    "keysigningkey/(?P<zone_id>[^/]+)/(?P<name>[^/]+)/deactivate",
    "hostedzone/(?P<zone_id>[^/]+)/enable-dnssec",
    "hostedzone/(?P<zone_id>[^/]+)/disable-dnssec",
):
    moto.route53.urls.url_paths[r"{0}/(?P<api_version>[\d_-]+)/" + path + "$"] = Route53.dispatch
