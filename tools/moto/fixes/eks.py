"""Where moto's EKS differs from AWS's, and the parts that it lacks: updates, access entries and add-ons.

These only keep records. No add-on runs, and no access entry lets anyone in.
"""

import json
import uuid
from urllib.parse import unquote

import moto.eks.models as models
import moto.eks.urls
from moto.core.responses import ActionResult
from moto.core.utils import utcnow
from moto.ec2.models import ec2_backends
from moto.eks.exceptions import InvalidParameterException, ResourceInUseException, ResourceNotFoundException
from moto.eks.responses import EKSResponse
from moto.moto_api._internal.urls import url_paths

# Otherwise every node group gets an SSH key that nobody asked for, and each preview would replace the group.
models.DEFAULT_REMOTE_ACCESS = None
models.DEFAULT_DISK_SIZE = 20
models.DEFAULT_KUBERNETES_VERSION = "1.34"

# moto finds the operation from the request by itself, but only on the paths that it lists.
moto.eks.urls.url_paths["{0}/clusters/(?P<name>[^/]+)/(?P<rest>.+)$"] = EKSResponse.dispatch

API_SERVER = {}


def set_api_server(request, url, headers):
    """Takes `endpoint` and `authority`, which every cluster that is created afterwards gives as its own."""
    API_SERVER.update(json.loads(request.data))
    return 200, {}, "{}"


url_paths["{0}/moto-api/eks-api-server"] = set_api_server


def operation(function):
    """Serves the operation of this name. The function gets the request and the cluster that it names."""

    def serve(self):
        cluster = self.eks_backend.describe_cluster(self._get_param("clusterName") or self._get_param("name"))
        return ActionResult(function(self, cluster) or {})

    setattr(EKSResponse, function.__name__, serve)


def given(request, *names):
    return {name: request._get_param(name) for name in names if request._get_param(name) is not None}


def find(records, key):
    if key not in records:
        raise ResourceNotFoundException(message=f"{key} was not found")
    return records[key]


def add(records, key, record):
    if key in records:
        raise ResourceInUseException(message=f"{key} is already in use")
    records[key] = {"tags": {}, "createdAt": utcnow(), "modifiedAt": utcnow(), **record}
    return records[key]


def arn_of_part(cluster, sort):
    return cluster.arn.replace(":cluster/", f":{sort}/") + "/" + str(uuid.uuid4())


def finished(update_id=None):
    """Every update is over at once."""
    return {"update": {"id": update_id or str(uuid.uuid4()), "status": "Successful", "errors": []}}


def principal(request):
    return unquote(request._get_param("principalArn"))


create_bare_cluster = EKSResponse.create_cluster
create_bare_nodegroup = EKSResponse.create_nodegroup


def create_security_group(request, cluster):
    """In the VPC of the cluster's subnets, or in the default one if a test made them up."""
    ec2 = ec2_backends[request.current_account][request.region]
    subnets = [each for each in ec2.describe_subnets() if each.id in cluster.resources_vpc_config["subnetIds"]]
    group = ec2.create_security_group(f"eks-cluster-sg-{cluster.name}-1", "EKS", subnets[0].vpc_id if subnets else None)
    group.add_tag("aws:eks:cluster-name", cluster.name)
    return group.id


def create_cluster(self):
    """moto forgets the access settings, and leaves out what AWS adds to the network's."""
    result = create_bare_cluster(self)
    cluster = self.eks_backend.describe_cluster(self._get_param("name"))
    mode = (self._get_param("accessConfig") or {}).get("authenticationMode", "CONFIG_MAP")
    cluster.access_config = {"authenticationMode": mode}
    cluster.resources_vpc_config = {
        "endpointPublicAccess": True,
        "endpointPrivateAccess": False,
        "publicAccessCidrs": ["0.0.0.0/0"],
        "clusterSecurityGroupId": create_security_group(self, cluster),
        **cluster.resources_vpc_config,
    }
    cluster.identity = {"oidc": {"issuer": f"https://oidc.eks.{self.region}.amazonaws.com/id/{uuid.uuid4().hex.upper()}"}}
    cluster.entries, cluster.addons = {}, {}
    if API_SERVER:
        cluster.endpoint = API_SERVER["endpoint"]
        cluster.certificate_authority = {"data": API_SERVER["authority"]}
    return result


def create_nodegroup(self):
    """A group starts at its cluster's version, and has a security group for SSH only with a key."""
    result = create_bare_nodegroup(self)
    group = result.result["nodegroup"]
    group.version = self._get_param("version") or self.eks_backend.describe_cluster(group.cluster_name).version
    if not group.remote_access:
        del group.resources["remoteAccessSecurityGroup"]
    return result


def tags_of(backend, arn):
    """moto tags only clusters."""
    everything = {}
    for cluster in backend.clusters.values():
        everything.update({each.arn: each.tags for each in [cluster, *cluster.nodegroups.values()]})
        everything.update({entry["accessEntryArn"]: entry["tags"] for entry in cluster.entries.values()})
        everything.update({addon["addonArn"]: addon["tags"] for addon in cluster.addons.values()})
    return find(everything, arn)


def untag_resource(backend, arn, keys):
    for key in keys if isinstance(keys, list) else [keys]:
        tags_of(backend, arn).pop(key, None)


EKSResponse.create_cluster = create_cluster
EKSResponse.create_nodegroup = create_nodegroup
models.EKSBackend.list_tags_for_resource = tags_of
models.EKSBackend.tag_resource = lambda backend, arn, tags: tags_of(backend, arn).update(tags)
models.EKSBackend.untag_resource = untag_resource


@operation
def delete_cluster(request, cluster):
    request.eks_backend.delete_cluster(cluster.name)
    ec2 = ec2_backends[request.current_account][request.region]
    ec2.delete_security_group(group_id=cluster.resources_vpc_config["clusterSecurityGroupId"])
    return {"cluster": cluster}


@operation
def describe_update(request, cluster):
    return finished(request._get_param("updateId"))


@operation
def update_cluster_config(request, cluster):
    """moto's own answers with the cluster, and drops the network settings that the request leaves out."""
    cluster.resources_vpc_config.update(request._get_param("resourcesVpcConfig") or {})
    cluster.access_config.update(request._get_param("accessConfig") or {})
    cluster.logging = request._get_param("logging") or cluster.logging
    return finished()


@operation
def update_cluster_version(request, cluster):
    cluster.version = request._get_param("version")
    return finished()


@operation
def associate_encryption_config(request, cluster):
    cluster.encryption_config = request._get_param("encryptionConfig")
    return finished()


@operation
def update_nodegroup_version(request, cluster):
    find(cluster.nodegroups, request._get_param("nodegroupName")).version = request._get_param("version") or cluster.version
    return finished()


@operation
def create_access_entry(request, cluster):
    if cluster.access_config["authenticationMode"] == "CONFIG_MAP":
        raise InvalidParameterException(message="The cluster's authentication mode has no access entries")
    entry = {
        "clusterName": cluster.name,
        "accessEntryArn": arn_of_part(cluster, "access-entry"),
        "type": "STANDARD",
        "username": principal(request),
        "policies": {},
        **given(request, "principalArn", "kubernetesGroups", "username", "type", "tags"),
    }
    return {"accessEntry": add(cluster.entries, principal(request), entry)}


@operation
def describe_access_entry(request, cluster):
    return {"accessEntry": find(cluster.entries, principal(request))}


@operation
def update_access_entry(request, cluster):
    entry = find(cluster.entries, principal(request))
    entry.update({"kubernetesGroups": [], **given(request, "kubernetesGroups", "username")})
    return {"accessEntry": entry}


@operation
def delete_access_entry(request, cluster):
    find(cluster.entries, principal(request))
    del cluster.entries[principal(request)]


@operation
def associate_access_policy(request, cluster):
    policy = {"associatedAt": utcnow(), "modifiedAt": utcnow(), **given(request, "policyArn", "accessScope")}
    find(cluster.entries, principal(request))["policies"][policy["policyArn"]] = policy
    return {"associatedAccessPolicy": policy}


@operation
def list_associated_access_policies(request, cluster):
    return {"associatedAccessPolicies": list(find(cluster.entries, principal(request))["policies"].values())}


@operation
def disassociate_access_policy(request, cluster):
    find(cluster.entries, principal(request))["policies"].pop(unquote(request._get_param("policyArn")), None)


ADDON_SETTINGS = ("addonVersion", "serviceAccountRoleArn", "configurationValues")


@operation
def create_addon(request, cluster):
    addon = {
        "clusterName": cluster.name,
        "addonArn": arn_of_part(cluster, "addon"),
        "addonVersion": "v1.0.0-eksbuild.1",
        "status": "ACTIVE",
        **given(request, "addonName", "tags", *ADDON_SETTINGS),
    }
    return {"addon": add(cluster.addons, addon["addonName"], addon)}


@operation
def describe_addon(request, cluster):
    return {"addon": find(cluster.addons, request._get_param("addonName"))}


@operation
def update_addon(request, cluster):
    find(cluster.addons, request._get_param("addonName")).update(given(request, *ADDON_SETTINGS))
    return finished()


@operation
def delete_addon(request, cluster):
    find(cluster.addons, request._get_param("addonName"))
    return {"addon": cluster.addons.pop(request._get_param("addonName"))}
