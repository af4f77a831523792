"""Plays a whole match of each game through the client that openapi-python-client generates.

Usage: play_matches.py BASE_URL
"""

import sys
from typing import TypeVar
from uuid import uuid4

from crossnine_client import AuthenticatedClient, Client, models
from crossnine_client.api.accounts import create_guest
from crossnine_client.api.cross_purposes import (
    create_cross_purposes_match,
    cross_out,
    get_cross_purposes_hint,
    get_cross_purposes_match,
    review_cross_purposes_match,
)
from crossnine_client.api.history import search_matches
from crossnine_client.api.matches import accept_invite, rematch
from crossnine_client.api.triple_nine import (
    add,
    choose_secret,
    create_triple_nine_match,
    give_clue,
    review_triple_nine_match,
)
from crossnine_client.types import UNSET

T = TypeVar("T")
Players = list[AuthenticatedClient]

# Each game's secret, and its addends with the digit that the keeper names, if there is a clue.
TRIPLE_NINE_GAMES: list[tuple[int, list[tuple[int, int | None]]]] = [
    (297, [(123, 4), (555, 5), (44, None), (4, 7), (20, None)]),
    (189, [(123, 1), (8, 2), (70, 3), (6, 3), (600, 6), (3, None)]),
]


def expect(kind: type[T], value: object) -> T:
    assert isinstance(value, kind), f"expected {kind.__name__}, got {value!r}"
    return value


def sign_in_guest(base_url: str) -> AuthenticatedClient:
    session = expect(models.Session, create_guest.sync(client=Client(base_url)))
    return AuthenticatedClient(base_url, session.token, raise_on_unexpected_status=True)


def accept(player: AuthenticatedClient, invite_code: object) -> None:
    summary = accept_invite.sync(expect(str, invite_code), client=player)
    assert expect(models.MatchSummary, summary).status is models.MatchStatus.ACTIVE


def play_triple_nine(players: Players) -> None:
    """Seat 1 finds the secret in five moves, and seat 0 needs six."""
    options = models.NewTripleNineMatch(clues=models.ClueMode.KEEPER)
    match = expect(
        models.TripleNineMatch, create_triple_nine_match.sync(client=players[0], body=options)
    )
    accept(players[1], match.invite_code)

    for seat, (secret, moves) in enumerate(TRIPLE_NINE_GAMES):
        keeper, guesser = players[seat], players[1 - seat]
        answer = choose_secret.sync(match.id, client=keeper, body=models.SecretChoice(secret))
        match = expect(models.TripleNineMatch, answer)
        assert match.games[seat].secret == secret
        for addend, digit in moves:
            addition = models.Addition(addend, expected_version=match.version)
            answer = add.sync(match.id, client=guesser, body=addition, idempotency_key=str(uuid4()))
            match = expect(models.TripleNineMatch, answer)
            if digit is not None:
                assert match.games[seat].secret is UNSET
                answer = give_clue.sync(match.id, client=keeper, body=models.ClueChoice(digit))
                match = expect(models.TripleNineMatch, answer)

    assert match.games[0].moves[2].overflow is True
    assert expect(models.MatchResult, match.result).winner == 1
    review = review_triple_nine_match.sync(match.id, client=players[0])
    games = expect(models.TripleNineMatchReview, review).games
    assert [len(game.moves) for game in games] == [5, 6]


def play_cross_purposes(players: Players) -> None:
    """Both follow the hints, so seat 0 wins the puzzle by its shortest line."""
    options = models.NewCrossPurposesMatch(preset="new-scientist-211", crossed=[11])
    created = create_cross_purposes_match.sync(client=players[0], body=options)
    match = expect(models.CrossPurposesMatch, created)
    accept(players[1], match.invite_code)
    polled = get_cross_purposes_match.sync(
        match.id, client=players[0], after_version=match.version, wait=10
    )
    match = expect(models.CrossPurposesMatch, polled)

    refusal = cross_out.sync(match.id, client=players[0], body=models.Crossing(35))
    assert expect(models.Problem, refusal).code == "illegal_move"

    while match.status is models.MatchStatus.ACTIVE:
        mover = players[expect(int, match.turn)]
        hint = get_cross_purposes_hint.sync(match.id, client=mover, body=models.HintRequest())
        crossing = models.Crossing(expect(int, expect(models.CrossPurposesHint, hint).best_move))
        answer = cross_out.sync(match.id, client=mover, body=crossing)
        match = expect(models.CrossPurposesMatch, answer)

    assert match.games[0].crossed[0] == 33
    assert expect(models.MatchResult, match.result).winner == 0
    review = review_cross_purposes_match.sync(match.id, client=players[1])
    assert len(expect(models.CrossPurposesMatchReview, review).games) == 1
    assert expect(models.MatchSummary, rematch.sync(match.id, client=players[0])).your_seat == 1


def main(base_url: str) -> None:
    players = [sign_in_guest(base_url), sign_in_guest(base_url)]
    play_triple_nine(players)
    play_cross_purposes(players)
    found = search_matches.sync(client=players[0], player="me", status=models.MatchStatus.FINISHED)
    kinds = [match.kind for match in expect(models.MatchList, found).items]
    assert kinds == ["cross_purposes", "triple_nine"]
    print("The generated client played a match of each game.")


if __name__ == "__main__":
    main(sys.argv[1])
