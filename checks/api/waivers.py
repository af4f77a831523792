"""The refusals of schema-valid requests that are right, because no schema can state the rule.

Each is matched by its problem's code or reason, and its field, so any other refusal fails.
"""

import re
from typing import Any, NamedTuple


class Waiver(NamedTuple):
    why: str
    code_or_reason: str
    field: str = ".*"
    in_query: bool = False


WAIVERS = [
    Waiver("What is legal depends on the board and the moves so far.", "illegal_move"),
    Waiver("Which digit is true depends on the secret.", "false_clue"),
    Waiver("Whether any secret fits the clues takes a search.", "inconsistent_clues"),
    Waiver("Whether such a puzzle exists takes a search.", "no_such_puzzle"),
    Waiver("No pattern can tell which passwords are easy to guess.", "weak_password"),
    Waiver("Ruling names out needs `not`.", "reserved", "username|display_name"),
    Waiver("It depends on earlier requests.", "idempotency_key_reused"),
    Waiver("Exactly-one-of needs oneOf, which client generators mangle.", "no_board"),
    *(
        Waiver("Fields that exclude each other need oneOf or if/then.", "conflicts_with", field)
        for field in (
            r"(match\.|tasks\[\d+\]\.)?(up_to|preset|board_id)",
            r"rounds|tournament_id|match\.rated|tasks\[\d+\]\.\w+",
            "id_token|nonce",
            r"(match\.)?(bot|listed|private|spectators|game_count|hints|turn_seconds|crossed)",
            r"(games\[\d\]\.)?moves\[\d+\]\.(nines|digit)",
        )
    ),
    Waiver(
        "With uniqueItems, client generators would make the list a set.",
        "repeated",
        r"(.+\.)?numbers",
    ),
    Waiver(
        "Presets will grow, and an enum would break older clients.",
        "unknown_value",
        r"(.+\.)?preset",
    ),
    Waiver("Whether a first move exists depends on the numbers' divisors.", "no_legal_move"),
    Waiver("Whether a game is over depends on its moves.", "game_not_finished"),
    Waiver("Odd numbers need `not` or an enum, which client generators mangle.", "even_plies"),
    Waiver(
        "Which fields of a Triple Nine game or move go together needs oneOf.",
        "missing",
        r"games\[\d\]\.secret|(games\[\d\]\.)?moves\[\d+\]\.(nines|digit)",
    ),
    Waiver(
        "A pattern cannot tell which dates and times exist.",
        "wrong_format",
        "(finished_)?(since|until)",
    ),
    Waiver("A schema cannot tell which times are past.", "out_of_range", "played_at|starts_at"),
    Waiver("A tournament's `match` has the schema of any match.", "unknown_value", r"match\.\w+"),
    Waiver("Which fields a type of task needs takes oneOf.", "missing", r"tasks\[\d+\]\.\w+"),
    Waiver("Whether a task can be done takes a search.", "task_impossible"),
    *(
        Waiver(
            "A name is judged after it is tidied, and beside the others.",
            reason,
            r"name|names\[\d+\]",
        )
        for reason in ("wrong_characters", "wrong_length", "repeated")
    ),
    Waiver("Blank text is none, once it is tidied.", "missing", "names?|title"),
    *(
        Waiver(
            "A pattern cannot bound the numbers of a list with commas between.",
            reason,
            r"(numbers|crossed|line)\[\d+\]",
            in_query=True,
        )
        for reason in ("out_of_range", "wrong_format")
    ),
    Waiver("Only the cursors that the service gave out mean anything.", "wrong_format", "cursor"),
]


def is_waived(problem: dict[str, Any], method: str) -> bool:
    return any(
        waiver.code_or_reason in (problem["code"], problem.get("reason"))
        and re.fullmatch(waiver.field, problem.get("field", ""))
        and (method == "GET" or not waiver.in_query)
        for waiver in WAIVERS
    )
