"""Schemathesis hooks that take generated requests past sign-in and onto real matches and accounts."""

import re
import zlib
from typing import Any

import jsonschema_rs
import schemathesis
from schemathesis import AuthContext, Case, CheckContext, HookContext, Response
from schemathesis.core.failures import AcceptedNegativeData, Failure
from schemathesis.openapi.checks import RejectedPositiveData

import stages
import waivers
from service import OPERATOR, USERNAME, Caller, Stage

PLAYER = Caller.with_password(USERNAME)
# The event stream is read up to its first event, so there must be a match to tell of.
stages.own_invitation(PLAYER)

LONG_POLLS = {
    "get_cross_purposes_match",
    "get_triple_nine_match",
    "get_tournament",
    "get_standings",
}
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
LONGEST_BUDGET_MS, SHORT_BUDGET_MS = 5000, 200


@schemathesis.auth(refresh_interval=None)
class SignedIn:
    def get(self, case: Case, context: AuthContext) -> str:
        is_operators = case.path.startswith(("/v1/admin/", "/metrics"))
        return (OPERATOR if is_operators else PLAYER).authorization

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
    if operation in stages.ON_AN_ACCOUNT or not is_left_as_drawn(case):
        aim(case, stages.set_up(operation, PLAYER))
    keep_quick(operation, case)


def is_left_as_drawn(case: Case) -> bool:
    """One fuzzed request in five keeps its made-up ids. Stateful ones have real ids already."""
    phase = case.meta.phase.name.value if case.meta else None
    drawn = repr((case.path_parameters, case.query, case.body))
    return phase == "stateful" or (phase == "fuzzing" and zlib.crc32(drawn.encode()) % 5 == 0)


def aim(case: Case, stage: Stage) -> None:
    """Puts real values in place of drawn ones, but leaves a request that is invalid so."""
    is_valid = case.meta is not None and case.meta.generation.mode.is_positive
    if case.headers.get("Authorization") == PLAYER.authorization:
        case.headers["Authorization"] = stage.caller.authorization
    for name, real in stage.path.items():
        drawn = str(case.path_parameters.get(name))
        if is_valid or UUID.fullmatch(drawn) or drawn.strip().lower() == USERNAME:
            case.path_parameters[name] = real
    if is_valid and isinstance(case.body, dict):
        case.body = case.body | stage.body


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
    if isinstance(failure, RejectedPositiveData):
        return not waivers.is_waived(response.json(), case.method.upper())
    return not (isinstance(failure, AcceptedNegativeData) and is_valid_but_for_nulls(case))


def is_valid_but_for_nulls(case: Case) -> bool:
    """The service reads a null field as absent. The spec has no nullable type to say so with."""
    body = case.operation.definition.raw.get("requestBody")
    if body is None or not isinstance(case.body, dict) or without_nulls(case.body) == case.body:
        return False
    components = {"components": case.operation.schema.raw_schema["components"]}
    schema = body["content"]["application/json"]["schema"] | components
    return jsonschema_rs.is_valid(schema, without_nulls(case.body))


def without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: without_nulls(field) for name, field in value.items() if field is not None}
    return [without_nulls(item) for item in value] if isinstance(value, list) else value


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
        # Had the run signed the player out, its later requests would all have got 401.
        PLAYER.send("GET", "/v1/me")
