"""Compares the service's standings with those that gacrux works out from its TRF export."""

import json
import random
import subprocess
import sys
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

URL, FOLDER = sys.argv[1], Path(sys.argv[2])
TIE_BREAKS = {"PTS": "points", "BH": "buchholz", "SB": "sonneborn_berger"}


def send(token: str, method: str, path: str, body: object = None) -> bytes:
    data = None if body is None else json.dumps(body).encode()
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    with urlopen(Request(f"{URL}/v1{path}", data, headers, method=method)) as answer:
        return bytes(answer.read())


def call(token: str, method: str, path: str, body: object = None) -> Any:
    return json.loads(send(token, method, path, body) or "null")


def play_round(path: str, organiser: str, tokens: dict[str, str], rng: random.Random) -> None:
    """Most matches are played, some are forfeited, and the rest are left to be called off."""
    started = call(organiser, "POST", f"{path}/rounds")
    for pairing in started["pairings"]:
        seats, chance = [tokens[player] for player in pairing["players"]], rng.random()
        if chance < 0.6:
            moves = f"/cross-purposes/matches/{pairing['match_id']}/moves"
            for token, number in zip(seats, [11, 33], strict=True):
                call(token, "POST", moves, {"number": number})
        if chance < 0.8:
            call(rng.choice(seats), "POST", f"/matches/{pairing['match_id']}/resign")
    call(organiser, "POST", f"{path}/rounds/{started['number']}/end")


def play_tournament(system: str, tokens: dict[str, str], rng: random.Random) -> str:
    organiser, *others = tokens.values()
    body = {"name": "Été", "system": system, "match": {"preset": "new-scientist-211"}}
    rounds = {"rounds": rng.randint(3, 6)} if system == "swiss" else {}
    created = call(organiser, "POST", "/cross-purposes/tournaments", body | rounds)
    path, early = f"/tournaments/{created['id']}", rng.randint(5, 10)
    for token in others[:early]:
        call(token, "PUT", f"{path}/players/me")
    while call(organiser, "GET", path)["status"] != "finished":
        comings = [(rng.choice(["PUT", "DELETE"]), token) for token in rng.sample(others, 3)]
        try:
            play_round(path, organiser, tokens, rng)
            for method, token in comings:
                call(token, method, f"{path}/players/me")
        except HTTPError as refusal:
            if json.load(refusal)["code"] != "tournament_closed":
                raise
    return path


def compare(system: str, path: str) -> str:
    report = FOLDER / "tournament.trf"
    report.write_bytes(send("", "GET", f"{path}/export?format=trf"))
    flag, names = ("-s", list(TIE_BREAKS)) if system == "swiss" else ("-p", ["PTS", "SB"])
    checker = [sys.executable, "-m", "gacrux.tiebreakchecker", "-i", str(report), flag, "-c"]
    command = [*checker, "-dT", "-t", *names]
    printed = subprocess.run(command, check=False, capture_output=True, text=True).stdout
    text = report.read_text()
    usernames = [line[14:47].strip() for line in text.splitlines() if line.startswith("001")]
    rows = [line.split("\t") for line in printed.splitlines() if line[:1].isdigit()]
    theirs = {usernames[int(row[0]) - 1]: [float(cell) for cell in row[1:]] for row in rows}
    ours = {
        it["username"]: [it["rank"], *(it[TIE_BREAKS[name]] for name in names)]
        for it in call("", "GET", f"{path}/standings")["items"]
    }
    if ours != theirs or "Check: True" not in printed:
        sys.exit(f"gacrux disagrees about\n{text}\n{printed}\nThe service says {ours}")
    return text


sessions = [call("", "POST", "/guests") for _ in range(13)]
TOKENS = {session["player"]["id"]: session["token"] for session in sessions}
SYSTEMS = ["swiss"] * 12 + ["round_robin"] * 4
reports = "".join(
    compare(system, play_tournament(system, TOKENS, random.Random(seed)))
    for seed, system in enumerate(SYSTEMS)
)
if missing := [mark for mark in ["- U", "- Z", "w +", "w -", "w ="] if mark not in reports]:
    sys.exit(f"No tournament had a round with {missing}.")
print(f"gacrux agrees with the standings of {len(SYSTEMS)} tournaments.")
