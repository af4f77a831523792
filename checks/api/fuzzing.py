"""Schemathesis hooks that take generated requests past sign-in and onto real matches."""

import re
import zlib
from typing import Any

import schemathesis
from schemathesis import AuthContext, Case, CheckContext, HookContext, Response
from schemathesis.core.failures import Failure
from schemathesis.openapi.checks import RejectedPositiveData

import stages
import waivers

PLAYER = stages.Player.sign_up(
    "/v1/players", {"username": stages.USERNAME, "password": stages.PASSWORD}
)
# The event stream is read up to its first event, so there must be a match to tell of.
stages.own_invitation(PLAYER)

ENDS_THE_SESSION = {"delete_me", "set_credentials", "sign_out", "sign_out_everywhere"}
LONG_POLLS = {"get_cross_purposes_match", "get_triple_nine_match"}
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
LONGEST_BUDGET_MS, SHORT_BUDGET_MS = 5000, 200


@schemathesis.auth(refresh_interval=None)
class SignedIn:
    def get(self, case: Case, context: AuthContext) -> str:
        return PLAYER.authorization

    def set(self, case: Case, data: str, context: AuthContext) -> None:
        case.headers["Authorization"] = data


@schemathesis.hook
def before_load_schema(context: HookContext, raw_schema: dict[str, Any]) -> None:
    """OpenAPI 3.1 can only call a stream a string. Schemathesis wants the schema of an event."""
    stream = raw_schema["paths"]["/v1/me/events"]["get"]["responses"]["200"]["content"]
    summary = {"$ref": "#/components/schemas/MatchSummary"}
    stream["text/event-stream"]["schema"] = {
        "type": "object",
        "required": ["event", "id", "data"],
        "properties": {
            "event": {"const": "match"},
            "data": {"contentMediaType": "application/json", "contentSchema": summary},
        },
    }


@schemathesis.hook
def before_call(context: HookContext, case: Case, kwargs: dict[str, Any]) -> None:
    operation = case.operation.definition.raw["operationId"]
    if operation in ENDS_THE_SESSION and case.headers.get("Authorization") == PLAYER.authorization:
        case.headers["Authorization"] = stages.Player.sign_up().authorization
    if not is_left_as_drawn(case):
        aim_at_a_real_match(operation, case)
    keep_quick(operation, case)


def is_left_as_drawn(case: Case) -> bool:
    """One fuzzed request in five keeps its made-up ids. Stateful ones have real ids already."""
    phase = case.meta.phase.name.value if case.meta else None
    drawn = repr((case.path_parameters, case.query, case.body))
    return phase == "stateful" or (phase == "fuzzing" and zlib.crc32(drawn.encode()) % 5 == 0)


def aim_at_a_real_match(operation: str, case: Case) -> None:
    path = case.path_parameters
    if UUID.fullmatch(str(path.get("id"))):
        path["id"] = stages.BY_OPERATION[operation](PLAYER)["id"]
    elif "code" in path and case.meta and case.meta.generation.mode.is_positive:
        path["code"] = stages.BY_OPERATION[operation](PLAYER)["invite_code"]


def keep_quick(operation: str, case: Case) -> None:
    """Shortens what would hold a request for seconds. A value out of range stays so."""
    is_long_poll = operation in LONG_POLLS and case.query.keys() & {"wait", "after_version"}
    version = str(case.query.get("after_version", 0))
    if is_long_poll and re.fullmatch(r"[0-9]{1,10}", version) and int(version) < 2**31:
        case.query["after_version"] = 0
    if isinstance(case.body, dict):
        budget = case.body.get("budget_ms")
        if isinstance(budget, int) and SHORT_BUDGET_MS < budget <= LONGEST_BUDGET_MS:
            case.body["budget_ms"] = SHORT_BUDGET_MS


@schemathesis.hook
def filter_failure(context: HookContext, failure: Failure, case: Case, response: Response) -> bool:
    if not isinstance(failure, RejectedPositiveData):
        return True
    problem = response.json()
    return not waivers.is_waived(problem["code"], problem["detail"])


@schemathesis.check
class EveryOperationSucceeds:
    """A run that got only 401 or 404 from an operation would pass without having tested it."""

    def __init__(self) -> None:
        self.statuses: dict[str, set[int]] = {}

    def after_response(self, ctx: CheckContext, response: Response, case: Case) -> None:
        self.statuses.setdefault(case.operation.label, set()).add(response.status_code)

    def after_run(self, ctx: CheckContext) -> None:
        refused = {label: seen for label, seen in self.statuses.items() if min(seen) >= 300}
        assert not refused, f"These operations never succeeded: {refused}"
