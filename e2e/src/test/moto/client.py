"""Calls the moto that AWS_ENDPOINT_URL names, and prints the result as JSON. Moto.java runs it.

Usage: client.py call ACCOUNT REGION SERVICE OPERATION PARAMETERS_AS_JSON
       client.py contents
"""

import json
import os
import sys
import urllib.request

import boto3
import jmespath

# The operation, and the JMESPath that picks the names from its result. What AWS makes by itself is left out.
LISTINGS = {
    "acm": [("certificate", "list_certificates", "CertificateSummaryList[].DomainName")],
    "ec2": [
        ("vpc", "describe_vpcs", "Vpcs[?!IsDefault].VpcId"),
        ("subnet", "describe_subnets", "Subnets[?!DefaultForAz].SubnetId"),
        ("security-group", "describe_security_groups", "SecurityGroups[?GroupName != 'default'].GroupId"),
        ("internet-gateway", "describe_internet_gateways", "InternetGateways[].InternetGatewayId"),
        ("nat-gateway", "describe_nat_gateways", "NatGateways[?State != 'deleted'].NatGatewayId"),
        ("route-table", "describe_route_tables", "RouteTables[?!(Associations[?Main])].RouteTableId"),
        ("address", "describe_addresses", "Addresses[].AllocationId"),
    ],
    "ecr": [("repository", "describe_repositories", "repositories[].repositoryName")],
    "eks": [("cluster", "list_clusters", "clusters[]")],
    "iam": [
        ("role", "list_roles", "Roles[?RoleName != 'OrganizationAccountAccessRole'].RoleName"),
        ("instance-profile", "list_instance_profiles", "InstanceProfiles[].InstanceProfileName"),
        ("oidc-provider", "list_open_id_connect_providers", "OpenIDConnectProviderList[].Arn"),
    ],
    "kms": [
        ("key", "list_keys", "Keys[].KeyId"),
        ("alias", "list_aliases", "Aliases[?!starts_with(AliasName, 'alias/aws/')].AliasName"),
    ],
    "logs": [
        ("log-group", "describe_log_groups", "logGroups[].logGroupName"),
        ("resource-policy", "describe_resource_policies", "resourcePolicies[].policyName"),
    ],
    "rds": [
        ("instance", "describe_db_instances", "DBInstances[].DBInstanceIdentifier"),
        ("subnet-group", "describe_db_subnet_groups", "DBSubnetGroups[].DBSubnetGroupName"),
        ("snapshot", "describe_db_snapshots", "DBSnapshots[].DBSnapshotIdentifier"),
    ],
    "route53": [("zone", "list_hosted_zones", "HostedZones[].Name")],
    "s3": [("bucket", "list_buckets", "Buckets[].Name")],
    "secretsmanager": [("secret", "list_secrets", "SecretList[].Name")],
    "sqs": [("queue", "list_queues", "QueueUrls[]")],
    # These hold nothing that a module creates.
    "cloudwatch": [],
    "moto_api": [],
    "s3control": [],
    "sts": [],
}


def client(account, region, service):
    """moto takes a caller's account from the role that it assumed, and lets anyone assume any role."""
    key = boto3.client("sts").assume_role(RoleArn=f"arn:aws:iam::{account}:role/test", RoleSessionName="test")["Credentials"]
    return boto3.client(
        service,
        region_name=region,
        aws_access_key_id=key["AccessKeyId"],
        aws_secret_access_key=key["SecretAccessKey"],
        aws_session_token=key["SessionToken"],
    )


def names(api, operation, path, **parameters):
    if api.can_paginate(operation):
        found = api.get_paginator(operation).paginate(**parameters).search(path)
    else:
        found = jmespath.search(path, getattr(api, operation)(**parameters))
    return [name for name in found if name]


def organization(api, account):
    try:
        if api.describe_organization()["Organization"]["MasterAccountId"] != account:
            return
    except api.exceptions.AWSOrganizationsNotInUseException:
        return
    for name in names(api, "list_accounts", f"Accounts[?Id != '{account}'].Name"):
        yield "account", name
    for root in names(api, "list_roots", "Roots[].Id"):
        for name in names(api, "list_organizational_units_for_parent", "OrganizationalUnits[].Name", ParentId=root):
            yield "unit", name


def cannot_be_deleted(key):
    return key["KeyState"] == "PendingDeletion" or key["KeyManager"] == "AWS"


def contents():
    with urllib.request.urlopen(os.environ["AWS_ENDPOINT_URL"] + "/moto-api/used") as reply:
        places = json.load(reply)
    for service, account, region in places:
        if LISTINGS.get(service) == []:
            continue
        # A global service has a partition in place of a region.
        api = client(account, "us-east-1" if region in ("aws", "global") else region, service)
        if service == "organizations":
            found = organization(api, account)
        elif service in LISTINGS:
            found = [(kind, name) for kind, operation, path in LISTINGS[service] for name in names(api, operation, path)]
        else:
            sys.exit(f"{service} was used, but LISTINGS does not say how to list it")
        for kind, name in found:
            if kind == "key" and cannot_be_deleted(api.describe_key(KeyId=name)["KeyMetadata"]):
                continue
            yield f"{service}:{kind} {name} in {account}"


def call(account, region, service, operation, parameters):
    return getattr(client(account, region, service), operation)(**json.loads(parameters))


print(json.dumps(sorted(contents()) if sys.argv[1] == "contents" else call(*sys.argv[2:]), default=str))
