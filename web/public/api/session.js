// The visitor's token, remembered by this browser. A guest is made only when one is first needed.

import { ApiError, hasCode, newKey, request } from "./http.js";
import { device, forgetVisitor, tab } from "./storage.js";

/** @import { Options } from "./http.js" */

/** Has a `change` event when someone else is signed in, or nobody, and `refused` when the token is. */
export const session = new EventTarget();

export const currentToken = () => device.get("token");

/** @param {string | undefined} token */
export function rememberToken(token) {
  if (currentToken()) forgetVisitor();
  device.set("token", token);
  session.dispatchEvent(new Event("change"));
}

/**
 * Resolves once `prove` has taken a password, and rejects if the visitor gives up.
 * @typedef {(prove: (password: string) => Promise<void>) => Promise<void>} AskForProof
 */

/** @type {AskForProof} */
let askForProof;

/** @param {AskForProof} ask */
export function onProofNeeded(ask) {
  askForProof = ask;
}

/**
 * Sends a request with the visitor's token, if they have one, and again after a proof if it needs
 * one. A token that is refused is kept, since a ban may be lifted; only the visitor replaces it.
 * @param {string} method
 * @param {string} path
 * @param {Options} [options]
 */
export async function asVisitor(method, path, options) {
  // Read once, since another tab may sign someone else in while the password is being typed.
  const token = currentToken();
  const send = () => request(method, path, { ...options, token });
  try {
    return await send();
  } catch (error) {
    if (hasCode(error, "unauthenticated") && token === currentToken())
      session.dispatchEvent(new Event("refused"));
    if (!hasCode(error, "proof_needed")) throw error;
  }
  await askForProof((password) =>
    request("POST", "/tokens/current/proof", { token, body: { password } }),
  );
  return send();
}

/**
 * For what is public, which a browser that has been signed out may still read.
 * @type {typeof asVisitor}
 */
export const asAnyone = (method, path, options) =>
  asVisitor(method, path, options).catch((error) =>
    hasCode(error, "unauthenticated") ? request(method, path, options) : Promise.reject(error),
  );

/** @type {typeof asVisitor} */
export async function asPlayer(method, path, options) {
  if (!currentToken()) rememberToken((await request("POST", "/guests")).token);
  return asVisitor(method, path, options);
}

/**
 * Every try of one change has the same key until an answer comes, also after another press or a
 * reload, so it takes effect once.
 * @param {string} path
 * @param {object} [body]
 * @param {number} [occasion] tells apart two changes that are asked for in the same words
 */
export async function change(path, body, occasion) {
  const name = `key of ${JSON.stringify([path, body, occasion])}`;
  const key = tab.get(name) ?? newKey();
  tab.set(name, key);
  try {
    const answer = await asPlayer("POST", path, { body, key });
    tab.set(name, undefined);
    return answer;
  } catch (error) {
    if (!(error instanceof ApiError && error.isTemporary)) tab.set(name, undefined);
    throw error;
  }
}

/**
 * If an answer is lost, the next try finds nothing left to delete.
 * @param {string} path
 */
export const remove = (path) =>
  asVisitor("DELETE", path).catch((error) => {
    if (!hasCode(error, "not_found") || !error.followsLoss) throw error;
  });

/**
 * Every item of a list.
 * @param {string} path
 * @returns {Promise<any[]>}
 */
export async function allOf(path) {
  const items = [];
  let cursor;
  do {
    const page = await asVisitor("GET", path, { query: { limit: 200, cursor } });
    items.push(...page.items);
    cursor = page.next_cursor;
  } while (cursor);
  return items;
}
