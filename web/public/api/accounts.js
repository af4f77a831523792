// The visitor's account, and their dealings with other players.

import { hasCode, request, requestOnce } from "./http.js";
import { allOf, asPlayer, asVisitor, currentToken, rememberToken, remove } from "./session.js";

/** @import { Device, Identity, Profile } from "./types.js" */

const SIGN_OUT_WITHIN_MS = 3000;

/** @type {{ token: string, profile: Promise<Profile> } | undefined} */
let known;

/** @returns {Promise<Profile | undefined>} as it is now */
export async function myProfile() {
  const token = currentToken();
  const asked = (known = token ? { token, profile: asVisitor("GET", "/me") } : undefined);
  asked?.profile.catch(() => known === asked && (known = undefined));
  return asked?.profile;
}

/** Like `myProfile`, but it asks only once for each token. */
export const me = () => (known && known.token === currentToken() ? known.profile : myProfile());

/**
 * A guest who has given no name, or a visitor who is not yet even a guest.
 * @param {Profile} [profile]
 */
export const isNameless = (profile) => (profile?.guest ?? true) && !profile?.display_name;

/** @param {{ display_name?: string, challenges_from?: string }} body an empty name clears it */
export async function changeProfile(body) {
  await asPlayer("PATCH", "/me", { body });
  known = undefined;
}

/** @param {{ username: string, password: string }} body */
export async function keepAccount(body) {
  // If the first try's answer was lost, the next is refused although the password is set.
  await asPlayer("PUT", "/me/credentials", { body }).catch(async (error) => {
    if (!error.followsLoss || (await myProfile())?.guest) throw error;
  });
  known = undefined;
}

/**
 * @param {string | undefined} current_password
 * @param {string} password
 * @returns {Promise<Profile>}
 */
export function changePassword(current_password, password) {
  /** @param {string | undefined} current_password */
  const send = (current_password) =>
    asVisitor("PUT", "/me/credentials", { body: { current_password, password } });
  // If the first try's answer was lost, the new password is already the current one.
  return send(current_password).catch((error) =>
    wasTakenUnheard(error) ? send(password) : Promise.reject(error),
  );
}

/** @param {unknown} error */
const wasTakenUnheard = (error) => hasCode(error, "wrong_credentials") && error.followsLoss;

/**
 * @param {string} password
 * @returns {Promise<string>}
 */
export const newRecoveryCode = async (password) =>
  (await asVisitor("POST", "/me/recovery-code", { body: { current_password: password } }))
    .recovery_code;

/**
 * @param {"/tokens" | "/recoveries" | "/tokens/pupil" | "/classes/join"} path
 * @param {object} body
 * @returns {Promise<{ recovery_code?: string, sign_in_code?: string }>} what is shown only once
 */
export async function signIn(path, body) {
  const { token, recovery_code, sign_in_code } = await request("POST", path, { body });
  const earlier = currentToken();
  rememberToken(token);
  if (earlier) revoke(earlier);
  return { recovery_code, sign_in_code };
}

/**
 * @param {{ username: string, password: string, recovery_code: string }} body
 * @returns {Promise<string>} the code that replaces the used one
 */
export async function recover(body) {
  const { username, password } = body;
  // If the first try's answer was lost, the code is used up and the password is set.
  const answer = await signIn("/recoveries", body).catch((error) =>
    wasTakenUnheard(error) ? signIn("/tokens", { username, password }) : Promise.reject(error),
  );
  return answer.recovery_code ?? newRecoveryCode(password);
}

/** Forgets the visitor at once, also with no network, and then revokes their token if it can. */
export async function leaveDevice() {
  const token = currentToken();
  rememberToken(undefined);
  await revoke(token);
}

/** @param {string | undefined} token */
async function revoke(token) {
  const signal = AbortSignal.timeout(SIGN_OUT_WITHIN_MS);
  await requestOnce("DELETE", "/tokens/current", { token, signal }).catch(() => {});
}

/**
 * @param {"/tokens" | "/me"} path every device's token, or the whole account
 * @param {{ delete_classes?: boolean }} [query]
 */
export async function endEverywhere(path, query) {
  await asVisitor("DELETE", path, { query }).catch((error) => {
    if (!hasCode(error, "unauthenticated") || !error.followsLoss) throw error;
  });
  rememberToken(undefined);
}

/** @returns {Promise<{ items: Identity[], has_password: boolean }>} */
export const myWaysIn = () => asVisitor("GET", "/me/identities");

/** @param {string} id */
export const unlinkIdentity = (id) => remove(`/me/identities/${id}`);

/** @returns {Promise<Device[]>} */
export const myDevices = () => allOf("/tokens");

/** @param {string} id */
export const signDeviceOut = (id) => remove(`/tokens/${id}`);

/** @param {string} device_name */
export const nameDevice = (device_name) =>
  asVisitor("PATCH", "/tokens/current", { body: { device_name } });

/** @returns {Promise<Profile[]>} */
export const myBlocks = () => allOf("/me/blocks");

/**
 * @param {string} username
 * @param {boolean} isBlocked
 */
export const setBlocked = (username, isBlocked) =>
  asPlayer(isBlocked ? "PUT" : "DELETE", `/me/blocks/${username}`);

/** @param {{ username: string, reason: string, match_id: string, note: string }} body */
export const report = (body) => asPlayer("POST", "/reports", { body });
