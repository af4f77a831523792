// The visitor's account, and their dealings with other players.

import { request } from "./http.js";
import { asPlayer, asVisitor, rememberToken } from "./session.js";

/** @import { List, Profile } from "./types.js" */

/** @returns {Promise<Profile>} */
export const myProfile = () => asVisitor("GET", "/me");

/**
 * @param {string} name an empty one clears it
 * @returns {Promise<Profile>}
 */
export const setDisplayName = (name) => asPlayer("PATCH", "/me", { body: { display_name: name } });

/**
 * @param {string} username
 * @param {string} password
 * @returns {Promise<Profile>}
 */
export const keepAccount = (username, password) =>
  asPlayer("PUT", "/me/credentials", { body: { username, password } });

/**
 * @param {string} password
 * @returns {Promise<{ recovery_code: string }>}
 */
export const newRecoveryCode = (password) =>
  asVisitor("POST", "/me/recovery-code", { body: { current_password: password } });

/**
 * @param {"/tokens" | "/recoveries"} path
 * @param {Record<string, string>} body `username`, `password`, and for a recovery `recovery_code`
 * @returns {Promise<{ recovery_code?: string }>} after a recovery, the code that replaces the used one
 */
export async function signIn(path, body) {
  const { token, recovery_code } = await request("POST", path, { body });
  rememberToken(token);
  return { recovery_code };
}

/** @param {"/tokens/current" | "/me"} path this device's token, or the whole account */
export async function signOut(path) {
  await asVisitor("DELETE", path);
  rememberToken(undefined);
}

/** @returns {Promise<boolean>} false for a player who signs in only through a provider */
export const hasPassword = async () => (await asVisitor("GET", "/me/identities")).has_password;

/** @returns {Promise<List<Profile>>} */
export const myBlocks = () => asVisitor("GET", "/me/blocks", { query: { limit: 200 } });

/**
 * @param {string} username
 * @param {boolean} isBlocked
 */
export const setBlocked = (username, isBlocked) =>
  asPlayer(isBlocked ? "PUT" : "DELETE", `/me/blocks/${username}`);

/** @param {{ username: string, reason: string, match_id: string, note: string }} body */
export const report = (body) => asPlayer("POST", "/reports", { body });
