"""Sets up the tournament, class or homework that an operation needs in order to succeed."""

from collections.abc import Callable

from service import Caller, Json, Stage


def new_tournament(organiser: Caller, entrants: int) -> Json:
    terms = {"name": "Cup", "system": "swiss", "rounds": 2}
    made = organiser.post("/v1/triple-nine/tournaments", terms)
    for _ in range(entrants):
        Caller.guest().send("PUT", f"/v1/tournaments/{made['id']}/players/me")
    return {"id": made["id"]}


def tournament_to_enter(player: Caller) -> Stage:
    return Stage(Caller.guest(), new_tournament(player, 0) | {"player": "me"})


def entered_tournament(player: Caller) -> Stage:
    stage = tournament_to_enter(player)
    stage.caller.send("PUT", f"/v1/tournaments/{stage.path['id']}/players/me")
    return stage


def tournament_to_start(player: Caller) -> Stage:
    return Stage(player, new_tournament(player, 3))


def running_tournament(player: Caller) -> Stage:
    stage = tournament_to_start(player)
    player.post(f"/v1/tournaments/{stage.path['id']}/rounds")
    return stage


def running_round(player: Caller) -> Stage:
    return Stage(player, running_tournament(player).path | {"number": 1})


def own_class(player: Caller) -> Stage:
    return Stage(player, {"id": player.post("/v1/classes", {"name": "CM2"})["id"]})


def class_to_delete(_player: Caller) -> Stage:
    """Its teacher has just signed in, which is the proof that a deletion needs."""
    return own_class(Caller.with_password())


def colleague(player: Caller) -> Stage:
    return Stage(player, own_class(player).path | {"username": Caller.with_password().username})


def new_pupil(teacher: Caller) -> tuple[str, Json]:
    """The class's id, and the pupil's card."""
    class_id = own_class(teacher).path["id"]
    return class_id, teacher.post(f"/v1/classes/{class_id}/pupils", {"names": ["Zoé"]})["items"][0]


def own_pupil(player: Caller) -> Stage:
    class_id, card = new_pupil(player)
    return Stage(player, {"id": class_id, "pupil": card["id"]})


def printed_code(player: Caller) -> Stage:
    return Stage(player, body={"sign_in_code": new_pupil(player)[1]["sign_in_code"]})


def blackboard_code(player: Caller) -> Stage:
    opened = player.post(f"/v1/classes/{own_class(player).path['id']}/join-code")
    return Stage(player, body={"join_code": opened["join_code"]})


def own_assignment(player: Caller) -> Stage:
    homework = {"title": "Chains", "tasks": [{"type": "chain", "up_to": 9, "length": 2}]}
    made = player.post(f"/v1/classes/{new_pupil(player)[0]}/assignments", homework)
    return Stage(player, {"id": made["id"]})


IN_A_CLASSROOM: dict[str, Callable[[Caller], Stage]] = {
    "add_pupils": own_class,
    "add_teacher": colleague,
    "change_pupil": own_pupil,
    "close_join_code": own_class,
    "create_assignment": own_class,
    "delete_assignment": own_assignment,
    "delete_class": class_to_delete,
    "delete_pupil": own_pupil,
    "end_round": running_round,
    "enter_tournament": tournament_to_enter,
    "export_pupil": own_pupil,
    "export_tournament": running_tournament,
    "finish_tournament": running_tournament,
    "get_assignment": own_assignment,
    "get_class": own_class,
    "get_results": own_assignment,
    "get_round": running_round,
    "get_standings": running_tournament,
    "get_tournament": running_tournament,
    "join_class": blackboard_code,
    "list_assignments": own_class,
    "list_pupils": own_class,
    "open_join_code": own_class,
    "remove_teacher": colleague,
    "rename_class": own_class,
    "replace_sign_in_code": own_pupil,
    "sign_in_pupil": printed_code,
    "start_round": tournament_to_start,
    "withdraw_from_tournament": entered_tournament,
}
