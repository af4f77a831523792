// Every screen in a state worth looking at.

import { settled } from "../browser.js";
import { call, newClass, playOut, register } from "./api.js";

const SIXTEEN = { preset: "new-scientist-211" };
const NAMES = [
  "Léa B.",
  "Léa M.",
  "Noé",
  "Inès",
  "Jean-Baptiste",
  "Yasmine",
  "Hugo",
  "Chloé",
  "Sacha",
  "Maël",
  "Zoé",
  "Adam",
  "Lina",
];

/** Answers with scenes: a token, what its tab remembers, and the address of each screen as that visitor. */
export async function everyScreen() {
  const stranger = {
    stranger: "/",
    code: "/code",
    joining: "/code?join=7KQM2X",
    "sign-in": "/account",
    teach: "/classes",
    "new-match": "/new/cross-purposes",
    daily: "/daily",
  };
  return [{ addresses: stranger }, await aPlayers(), ...(await aClass())];
}

/** Calls `look` with each screen's name while it is shown. */
export async function visitAll(page, scenes, look) {
  for (const { token = "", remembered = {}, addresses } of scenes) {
    await page.goto("/#/nowhere");
    await page.evaluate(
      ([token, remembered]) => {
        if (token) localStorage.setItem("crossnine.token", token);
        for (const [name, value] of Object.entries(remembered))
          sessionStorage.setItem(`crossnine.${name}`, value);
      },
      [token, remembered],
    );
    await page.reload();
    for (const [name, address] of Object.entries(addresses)) {
      await page.goto("/#/nowhere");
      await page.locator("#dead-end").waitFor();
      await page.goto(`/#${address}`);
      await page.locator(`[data-path="${address.split("?")[0].replace(/\/$/, "")}"]`).waitFor();
      await settled(page);
      await page.locator(".loading").waitFor({ state: "detached" });
      await look(name);
    }
  }
}

async function aPlayers() {
  const [ada, bob] = [await register("Ada"), await register("Bob")];
  const rated = await playOut([ada, bob], { ...SIXTEEN, rated: true }, [11, 33, 3, 51], [11, 55]);
  await call(bob, "POST", `/matches/${rated}/resign`);
  for (let count = 0; count < 12; count++)
    await playOut([ada, bob], SIXTEEN, count % 3 ? [11, 33, 3, 51] : [77, 11, 33, 3, 51]);
  const running = await playOut(
    [ada, bob],
    { preset: "juniper-green-40", clock_seconds: 1800 },
    [22, 11],
  );
  const guessing = await call(ada, "POST", "/triple-nine/matches", { bot: "easy", seat: 1 });
  await call(ada, "POST", `/triple-nine/matches/${guessing.id}/additions`, { addend: 999 });
  const daily = await call(ada, "POST", "/triple-nine/daily", {});
  await findSecret(ada, daily);
  const waiting = await call(ada, "POST", "/triple-nine/matches", {});
  const { invite_code } = await call(bob, "POST", "/cross-purposes/matches", SIXTEEN);
  const puzzle = await call(ada, "POST", "/puzzles", { ...SIXTEEN, crossed: [11], plies: 3 });
  await call(ada, "POST", `/puzzles/${puzzle.id}/attempts`, { moves: [33, 51] });
  await call(ada, "POST", "/cross-purposes/chains", { up_to: 20, chain: [14, 7] });
  const open = await call(bob, "POST", "/triple-nine/tournaments", {
    name: "Friday club",
    system: "swiss",
    listed: true,
  });
  await call(bob, "PUT", `/tournaments/${open.id}/players/me`);
  const addresses = {
    home: "/",
    "cross-purposes": `/cross-purposes/${running}`,
    "triple-nine": `/triple-nine/${guessing.id}`,
    finished: `/cross-purposes/${rated}`,
    waiting: `/triple-nine/${waiting.id}`,
    invitation: `/invite/${invite_code}`,
    practice: "/practice",
    puzzle: `/puzzles/${puzzle.id}?moves=33`,
    chain: "/chain?chain=14,7,1",
    "daily-result": `/triple-nine/${daily.id}`,
    analysis: "/analyse",
    pairs: "/analyse?board=1-100&opening=even&show=pairs",
    question: "/analyse?board=40",
    totals: "/analyse/triple-nine",
    suspects: "/analyse/triple-nine?moves=182-1-5,24-0-5,416-2-1",
    "typed-match": "/review/triple-nine?first=123-0-4,579-3&moves=500-3",
    tournaments: "/tournaments",
    "new-tournament": "/tournaments/new",
    "open-tournament": `/tournaments/${open.id}`,
    leaderboard: "/leaderboard",
    matches: "/matches",
    openings: "/openings",
    account: "/account",
    security: "/security",
    "dead-end": "/nowhere",
  };
  return { token: ada, addresses };
}

async function findSecret(token, match) {
  for (let { games, status } = match; status === "active";) {
    const { best_addend: addend } = await call(token, "POST", "/triple-nine/solve", {
      moves: games[0].moves,
    });
    ({ games, status } = await call(token, "POST", `/triple-nine/matches/${match.id}/additions`, {
      addend,
    }));
  }
}

async function aClass() {
  const { teacher, id, cards, pupils } = await newClass(NAMES);
  const puzzle = await call(teacher, "POST", "/puzzles", { ...SIXTEEN, crossed: [11], plies: 3 });
  const tasks = [
    { type: "puzzle", puzzle_id: puzzle.id },
    { type: "chain", up_to: 20, length: 4 },
    { type: "beat_bot", preset: "juniper-green-40", bot: "easy" },
    { type: "guess_within", moves: 12 },
  ];
  const homework = await call(teacher, "POST", `/classes/${id}/assignments`, {
    title: "Diviseurs",
    tasks,
    due_at: new Date(Date.now() + 6 * 86_400_000).toISOString(),
  });
  for (const [place, token] of pupils.slice(0, 9).entries()) {
    await call(token, "POST", `/puzzles/${puzzle.id}/attempts`, {
      moves: place % 3 ? [33, 51] : [55],
      task_id: homework.tasks[0].id,
    });
    await call(token, "POST", "/cross-purposes/chains", {
      chain: [14, 7, 1, 3].slice(0, 4 - (place % 2)),
      task_id: homework.tasks[1].id,
    });
  }
  await call(teacher, "POST", `/classes/${id}/join-code`);
  const match = { preset: "juniper-green-40", clock_seconds: 1800 };
  const cup = await call(teacher, "POST", "/cross-purposes/tournaments", {
    name: "Coupe du lundi",
    system: "swiss",
    class_id: id,
    match,
  });
  const { pairings } = await call(teacher, "POST", `/tournaments/${cup.id}/rounds`);
  const tokenOf = (player) => pupils[cards.findIndex(({ id }) => id === player)];
  for (const [place, { match_id, players }] of pairings.entries()) {
    for (const [ply, number] of [12, 4, 8, 16, 32, 2, 22, 11].slice(0, 8 - place).entries()) {
      await call(tokenOf(players[ply % 2]), "POST", `/cross-purposes/matches/${match_id}/moves`, {
        number,
      });
    }
    if (place % 2) await call(tokenOf(players[0]), "POST", `/matches/${match_id}/resign`);
  }
  const [{ match_id, players }] = pairings;
  const teachers = {
    classes: "/classes",
    class: `/classes/${id}`,
    cards: `/classes/${id}/cards`,
    "join-code": `/classes/${id}/join`,
    "class-settings": `/classes/${id}/settings`,
    "class-pupil": `/classes/${id}/pupils/${players[0]}`,
    "set-homework": `/classes/${id}/homework`,
    results: `/homework/${homework.id}`,
    try: `/homework/${homework.id}/${cards[0].id}/1`,
    tournament: `/tournaments/${cup.id}`,
    boards: `/tournaments/${cup.id}/boards`,
    projector: `/tournaments/${cup.id}/projector`,
  };
  const draft = [
    { type: "puzzle", puzzle_id: puzzle.id, puzzle },
    { type: "guess_within", moves: 12 },
  ];
  return [
    {
      token: teacher,
      remembered: {
        [`cards of ${id}`]: JSON.stringify(cards),
        [`homework for ${id}`]: JSON.stringify(draft),
      },
      addresses: teachers,
    },
    {
      token: tokenOf(players[0]),
      remembered: { [`taken to ${match_id}`]: "true" },
      addresses: {
        pupil: "/",
        "pupils-match": `/cross-purposes/${match_id}`,
        task: `/puzzles/${puzzle.id}?task=${homework.tasks[0].id}`,
        classmate: "/new/triple-nine",
      },
    },
  ];
}
