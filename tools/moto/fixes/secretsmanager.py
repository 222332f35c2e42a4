"""Where moto's Secrets Manager differs from AWS's."""

from moto.secretsmanager.exceptions import InvalidRequestException

construct = InvalidRequestException.__init__


def construct_in_awss_words(self, message):
    """The provider tells a deleted secret from a failure by these words."""
    deleted = "currently marked deleted" in message
    construct(self, "You can't perform this operation on the secret because it was marked for deletion." if deleted else message)


InvalidRequestException.__init__ = construct_in_awss_words
