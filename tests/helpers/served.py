"""A release served on loopback, in a thread of this process."""

import socket
import threading
from contextlib import contextmanager

import requests
from fhir.resources.R4B import get_fhir_model_class

from synthosp.benchmark.environment.hospital import Hospital
from synthosp.release.reading import files_of
from synthosp.serve.web.app import make_app, make_server
from synthosp.serve.web.gate import Gate

SCORER, OPERATOR, PASSWORD = (
    {"X-Scorer-Token": "scorer"},
    {"X-Operator-Token": "operator"},
    "pass word",
)


class Site:
    def __init__(self, url, gate):
        self.url, self.gate, self._session, self._staff = url, gate, requests.Session(), {}
        self._session.trust_env = False

    def get(self, path, headers=None, **query):
        return self._session.get(self.url + path, headers=headers, params=query)

    def post(self, path, body=None, headers=None, **more):
        return self._session.post(self.url + path, json=body, headers=headers, **more)

    def staff(self, role):
        """The headers of a user whose name is that of the role."""
        if role not in self._staff:
            login = {"username": role, "password": PASSWORD}
            assert (
                self.post(
                    "/auth/register", login | {"role": role, "display_name": "Dr. X"}, OPERATOR
                ).status_code
                == 201
            )
            token = self.post("/auth/token", login).json()["access_token"]
            self._staff[role] = {"Authorization": f"Bearer {token}"}
        return self._staff[role]

    def reset(self, **asked):
        return self.post("/env/reset", asked, SCORER).json()

    def step(self, episode, name, arguments=None, headers=SCORER):
        return self.post(
            "/env/step",
            {"episode_id": episode["episode_id"], "name": name, "arguments": arguments},
            headers,
        )


@contextmanager
def served(release, scorer="scorer", autostart=None, **limits):
    gate = Gate(Hospital(release, icd_lookup=True), scorer, "operator", **limits)
    server = make_server(make_app(gate, autostart))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        yield Site(url, gate)
        server.should_exit = True
        thread.join()


def valid(resource):
    get_fhir_model_class(resource["resourceType"]).model_validate(resource)
    return resource


def fullest_chart(release):
    """The chart with the most kinds of section, of those with an order."""
    charts = (each for each in files_of(release).charts.values() if each.orders)
    return max(charts, key=lambda each: len({section.section_type for section in each.sections}))
