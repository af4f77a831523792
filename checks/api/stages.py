"""Sets up what an operation needs in order to succeed: a match in some state, a code, a report."""

from collections.abc import Callable

from classroom import IN_A_CLASSROOM
from service import OPERATOR, PASSWORD, Caller, Json, Stage, new_identity

# The spec's examples are legal moves on these.
PUZZLE = {"preset": "new-scientist-211", "crossed": [11]}
SECRET, FIRST_ADDITION = {"secret": 297}, {"addend": 123}


def set_up(operation: str, player: Caller) -> Stage:
    if operation in ON_A_MATCH:
        made = ON_A_MATCH[operation](player)
        is_by_code = operation.endswith("_invite")
        return Stage(player, {"code": made["invite_code"]} if is_by_code else {"id": made["id"]})
    return (ON_AN_ACCOUNT | IN_A_CLASSROOM).get(operation, Stage)(player)


def awaiting_secret(player: Caller) -> Json:
    return player.create("triple-nine", bot="easy", seat=0)


def awaiting_addition(player: Caller) -> Json:
    return player.create("triple-nine", bot="easy", seat=1)


def awaiting_clue(player: Caller) -> Json:
    rival = Caller.guest()
    match = player.create("triple-nine", clues="keeper")
    path = f"/v1/triple-nine/matches/{match['id']}"
    rival.post(f"/v1/invites/{match['invite_code']}/accept")
    player.post(f"{path}/secret", SECRET)
    return rival.post(f"{path}/additions", FIRST_ADDITION)


def awaiting_crossing(player: Caller) -> Json:
    return player.create("cross-purposes", bot="easy", **PUZZLE)


def resigned_triple_nine(player: Caller) -> Json:
    match = awaiting_clue(player)
    player.post(f"/v1/triple-nine/matches/{match['id']}/clues", {"digit": 4})
    return player.post(f"/v1/matches/{match['id']}/resign")


def won_cross_purposes(player: Caller) -> Json:
    match = awaiting_crossing(player)
    path = f"/v1/cross-purposes/matches/{match['id']}/moves"
    player.post(path, {"number": 33})
    return player.post(path, {"number": 51})


def own_invitation(player: Caller) -> Json:
    return player.create("triple-nine")


def rivals_invitation(_player: Caller) -> Json:
    return Caller.guest().create("cross-purposes", **PUZZLE)


def rivals_challenge(player: Caller) -> Json:
    return Caller.guest().create("triple-nine", opponent=player.username)


def own_import(player: Caller) -> Json:
    games = [{"crossed": [11, 33, 3, 51]}]
    return player.post("/v1/cross-purposes/imports", {"preset": PUZZLE["preset"], "games": games})


def published_puzzle(_player: Caller) -> Json:
    return Caller.guest().post("/v1/puzzles", {**PUZZLE, "plies": 3})


ON_A_MATCH: dict[str, Callable[[Caller], Json]] = {
    "abort_match": awaiting_secret,
    "accept_invite": rivals_invitation,
    "add": awaiting_addition,
    "attempt_puzzle": published_puzzle,
    "cancel_match": own_invitation,
    "choose_secret": awaiting_secret,
    "cross_out": awaiting_crossing,
    "decline_match": rivals_challenge,
    "remove_import": own_import,
    "get_cross_purposes_hint": awaiting_crossing,
    "get_cross_purposes_match": awaiting_crossing,
    "get_invite": rivals_invitation,
    "get_match": own_invitation,
    "get_puzzle": published_puzzle,
    "get_triple_nine_hint": awaiting_clue,
    "get_triple_nine_match": awaiting_clue,
    "give_clue": awaiting_clue,
    "join_match": rivals_challenge,
    "rematch": won_cross_purposes,
    "resign_match": awaiting_addition,
    "review_cross_purposes_match": won_cross_purposes,
    "review_triple_nine_match": resigned_triple_nine,
}


def spare_guest(_player: Caller) -> Stage:
    """Stands in where the operation would sign the usual player out, or change them for good."""
    return Stage(Caller.guest())


def free_to_rename(_player: Caller) -> Stage:
    return Stage(Caller.with_identity())


def own_device(_player: Caller) -> Stage:
    guest = Caller.guest()
    return Stage(guest, {"id": guest.send("GET", "/v1/tokens")["items"][0]["id"]})


def identity_to_use(_player: Caller) -> Stage:
    return Stage(Caller.guest(), body=new_identity())


def linked_identity(_player: Caller) -> Stage:
    owner = Caller.with_password()
    owner.send("PUT", "/v1/me/identities", new_identity())
    return Stage(owner, {"id": owner.send("GET", "/v1/me/identities")["items"][0]["id"]})


def password_to_prove(player: Caller) -> Stage:
    return Stage(player, body={"password": PASSWORD})


def own_password(player: Caller) -> Stage:
    return Stage(player, body={"current_password": PASSWORD})


def issued_code(player: Caller) -> Stage:
    username = Caller.guest().username
    issued = OPERATOR.post(f"/v1/admin/players/{username}/recovery-code")
    return Stage(player, body={"username": username, **issued})


def player_to_block(player: Caller) -> Stage:
    return Stage(player, {"username": Caller.guest().username})


def player_to_report(_player: Caller) -> Stage:
    return Stage(Caller.guest(), body={"username": Caller.guest().username})


def as_operator(_player: Caller) -> Stage:
    return Stage(OPERATOR)


def player_to_moderate(_player: Caller) -> Stage:
    return Stage(OPERATOR, {"username": Caller.guest().username})


def own_puzzle(_player: Caller) -> Stage:
    setter = Caller.guest()
    return Stage(setter, {"id": setter.post("/v1/puzzles", {**PUZZLE, "plies": 3})["id"]})


def open_report(player: Caller) -> Stage:
    report = {"username": player.username, "reason": "other"}
    return Stage(OPERATOR, {"id": Caller.guest().post("/v1/reports", report)["id"]})


ON_AN_ACCOUNT: dict[str, Callable[[Caller], Stage]] = {
    "block_player": player_to_block,
    "close_report": open_report,
    "create_recovery_code": own_password,
    "delete_me": spare_guest,
    "give_proof": password_to_prove,
    "issue_recovery_code": player_to_moderate,
    "link_identity": identity_to_use,
    "list_reports": as_operator,
    "moderate_player": player_to_moderate,
    "recover_account": issued_code,
    "report_player": player_to_report,
    "set_credentials": spare_guest,
    "sign_in_with_identity": identity_to_use,
    "sign_out": spare_guest,
    "sign_out_device": own_device,
    "sign_out_everywhere": spare_guest,
    "unlink_identity": linked_identity,
    "update_me": free_to_rename,
    "withdraw_puzzle": own_puzzle,
}
