// Setting a scene through the API, as another client would.

const { CROSSNINE_ADMIN_TOKEN, CROSSNINE_URL } = process.env;

export async function call(token, method, path, body) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(`${CROSSNINE_URL}/v1${path}`, {
    method,
    headers,
    body: body && JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response.status === 204 ? undefined : response.json();
}

export const PASSWORD = "correct horse";
export const newUsername = () => `ada${Math.random().toString(36).slice(2, 10)}`;

/** Makes a full player, and answers with their token. */
export async function register(display_name) {
  const body = { username: newUsername(), password: PASSWORD, display_name };
  return (await call(undefined, "POST", "/players", body)).token;
}

export const newGuest = async () => (await call(undefined, "POST", "/guests")).token;

/** Acts on a player as the operator. */
export const moderate = (username, change) =>
  call(CROSSNINE_ADMIN_TOKEN, "PATCH", `/admin/players/${username}`, change);

/** Plays a match of Cross Purposes through the API. Each game is a list of crossings. */
export async function playOut(tokens, options, ...games) {
  const { id, invite_code } = await call(tokens[0], "POST", "/cross-purposes/matches", options);
  await call(tokens[1], "POST", `/invites/${invite_code}/accept`);
  for (const [first, crossed] of games.entries()) {
    for (const [ply, number] of crossed.entries()) {
      const mover = tokens[(first + ply) % 2];
      await call(mover, "POST", `/cross-purposes/matches/${id}/moves`, { number });
    }
  }
  return id;
}

/** A teacher's class, with each pupil's card and token. */
export async function newClass(names) {
  const teacher = await register();
  const { id } = await call(teacher, "POST", "/classes", { name: "CM2 B" });
  const { items: cards } = await call(teacher, "POST", `/classes/${id}/pupils`, { names });
  const signIn = async ({ sign_in_code }) =>
    (await call(undefined, "POST", "/tokens/pupil", { sign_in_code })).token;
  return { teacher, id, cards, pupils: await Promise.all(cards.map(signIn)) };
}

/** The analysis of New Scientist's puzzle 211. */
export const PUZZLE_211 =
  "/#/analyse?board=2, 3, 4, 5, 7, 11, 15, 19, 33, 35, 38, 51, 55, 76, 77, 95&crossed=11";
