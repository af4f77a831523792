// Setting a scene that the API cannot, in the database that scripts/check-page points psql at.

import { execFileSync } from "node:child_process";
import { call } from "./api.js";

/** Runs a statement in which `:'player'` is the id of the token's player. */
async function sql(token, input) {
  const { id } = await call(token, "GET", "/me");
  execFileSync("psql", ["-qX", "-v", "ON_ERROR_STOP=1", "-v", `player=${id}`], { input });
}

export const letAnHourPass = (token) =>
  sql(
    token,
    "UPDATE tokens SET proved_at = proved_at - interval '1 hour' WHERE player_id = :'player'",
  );

export const startMatchesAnHourAgo = (token) =>
  sql(
    token,
    "UPDATE matches SET created_at = created_at - interval '1 hour' WHERE :'player' IN (player0, player1)",
  );

/** As an earlier release would have stored it, with no check. */
export const storeDisplayName = (token, name) =>
  sql(token, `UPDATE players SET display_name = '${name}' WHERE id = :'player'`);

/** The tests' server has no sign-in provider. */
export const linkIdentity = (token) =>
  sql(
    token,
    "INSERT INTO identities (issuer, subject, id, player_id) VALUES ('https://id.example.org', :'player', gen_random_uuid(), :'player')",
  );
