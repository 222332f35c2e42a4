"""Where moto's IAM differs from AWS's: it cannot change an OIDC provider's client ids, and the provider retries its error without end."""

from moto.core.responses import EmptyResult
from moto.iam.responses import IamResponse


def remove_client_id(self):
    provider = self.backend.get_open_id_connect_provider(self._get_param("OpenIDConnectProviderArn"))
    provider.client_id_list = [other for other in provider.client_id_list if other != self._get_param("ClientID")]
    return EmptyResult()


def add_client_id(self):
    provider = self.backend.get_open_id_connect_provider(self._get_param("OpenIDConnectProviderArn"))
    if self._get_param("ClientID") not in provider.client_id_list:
        provider.client_id_list.append(self._get_param("ClientID"))
    return EmptyResult()


IamResponse.add_client_id_to_open_id_connect_provider = add_client_id
IamResponse.remove_client_id_from_open_id_connect_provider = remove_client_id
