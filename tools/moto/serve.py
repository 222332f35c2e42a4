"""Runs moto's server, after each file of fixes/ has brought one of its services closer to AWS."""

import json
import pathlib
import runpy

import moto.server
from moto.core.base_backend import BackendDict
from moto.moto_api._internal.urls import url_paths


def used(request, url, headers):
    """Each service, account and region that was ever called, so that a test knows where to look for leftovers."""
    places = [[b.service_name, account, region] for b in BackendDict._instances for account, region, _ in b.iter_backends()]
    return 200, {}, json.dumps(places)


for fix in sorted(pathlib.Path(__file__).with_name("fixes").glob("*.py")):
    runpy.run_path(str(fix))
url_paths["{0}/moto-api/used"] = used
moto.server.main()
