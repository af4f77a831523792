"""The service under test, its sign-in provider, and those who call them."""

import os
from dataclasses import dataclass, field
from typing import Any, Self
from uuid import uuid4

import httpx

Json = dict[str, Any]

# Those of the spec's examples.
USERNAME, PASSWORD = "ada", "correct horse"
AUDIENCE, NONCE = "app", "n1"

service = httpx.Client(base_url=os.environ["CROSSNINE_URL"], timeout=30, trust_env=False)
provider = httpx.Client(base_url=os.environ["ISSUER"], timeout=30, trust_env=False)


@dataclass(frozen=True)
class Caller:
    username: str
    authorization: str

    @classmethod
    def guest(cls) -> Self:
        return cls._from_session(service.post("/v1/guests"))

    @classmethod
    def with_password(cls, username: str | None = None) -> Self:
        body = {"username": username or uuid4().hex[:20], "password": PASSWORD}
        return cls._from_session(service.post("/v1/players", json=body))

    @classmethod
    def with_identity(cls) -> Self:
        return cls._from_session(service.post("/v1/tokens/oidc", json=new_identity()))

    @classmethod
    def _from_session(cls, answer: httpx.Response) -> Self:
        session = answer.raise_for_status().json()
        return cls(session["player"]["username"], f"Bearer {session['token']}")

    def send(self, method: str, path: str, body: Json | None = None) -> Json:
        headers = {"Authorization": self.authorization}
        answer = service.request(method, path, json=body, headers=headers)
        assert answer.is_success, f"{method} {path}: {answer.text}"
        return dict(answer.json()) if answer.content else {}

    def post(self, path: str, body: Json | None = None) -> Json:
        return self.send("POST", path, body)

    def create(self, game: str, **options: object) -> Json:
        return self.post(f"/v1/{game}/matches", options)


@dataclass(frozen=True)
class Stage:
    """Who should call, and the real values of the path and the body that no schema can give."""

    caller: Caller
    path: Json = field(default_factory=dict)
    body: Json = field(default_factory=dict)


OPERATOR = Caller("", f"Bearer {os.environ['CROSSNINE_ADMIN_TOKEN']}")


def new_identity() -> Json:
    """Signs someone new in at the provider, and gives the body that proves it to the service."""
    back = {"redirect_uri": "http://127.0.0.1/back"}
    request = {"response_type": "code", "scope": "openid", "client_id": AUDIENCE, "nonce": NONCE}
    sent_back = provider.post("/oauth2/authorize", params=request | back, data={"sub": uuid4().hex})
    code = httpx.URL(sent_back.headers["location"]).params["code"]
    grant = {"grant_type": "authorization_code", "code": code}
    tokens = provider.post("/oauth2/token", data=grant | back, auth=(AUDIENCE, "secret"))
    return {"id_token": tokens.raise_for_status().json()["id_token"], "nonce": NONCE}
