"""The refusals of schema-valid requests that are right, because no schema can state the rule.

Each is matched by its problem's code and detail, so any other refusal of the same operation fails.
"""

import re
from typing import NamedTuple


class Waiver(NamedTuple):
    reason: str
    code: str
    detail: str = ""


WAIVERS = [
    Waiver("What is legal depends on the board and the moves so far.", "illegal_move"),
    Waiver("Which digit is true depends on the secret.", "false_clue"),
    Waiver("Whether any secret fits the clues takes a search.", "inconsistent_clues"),
    Waiver("Whether such a puzzle exists takes a search.", "no_such_puzzle"),
    Waiver("It depends on earlier requests.", "idempotency_key_reused"),
    Waiver(
        "Exactly-one-of needs oneOf, which client generators mangle.",
        "invalid_request",
        r"give exactly one of `numbers`",
    ),
    Waiver(
        "With uniqueItems, client generators would turn the list into a set.",
        "invalid_request",
        r"`numbers` holds \d+ more than once",
    ),
    Waiver(
        "Presets will grow, and an enum would break older clients.",
        "invalid_request",
        r"`preset` must be one of",
    ),
    Waiver(
        "Whether a first move exists depends on the numbers' divisors.",
        "invalid_request",
        r"The position has no legal move",
    ),
    Waiver(
        "Odd numbers need `not` or an enum of integers, which client generators mangle.",
        "invalid_request",
        r"`plies` must be .*, not (4|6|8|10)$",
    ),
    Waiver(
        "Options that exclude each other need oneOf or if/then.",
        "invalid_request",
        r"opponent, bot: give one|a match in the lobby|: a rated match",
    ),
    Waiver(
        "Which fields of a Triple Nine move go together needs oneOf.",
        "invalid_request",
        r"^moves\[\d+\]\.(nines|digit) (is missing|must be left out)",
    ),
    Waiver(
        "A pattern cannot tell which dates and times exist.",
        "invalid_request",
        r"^(since|until): expected a date",
    ),
    Waiver(
        "A cursor is opaque: only those that the service gave out mean anything.",
        "invalid_request",
        r"^cursor: pass the next_cursor",
    ),
]


def is_waived(code: str, detail: str) -> bool:
    return any(waiver.code == code and re.search(waiver.detail, detail) for waiver in WAIVERS)
