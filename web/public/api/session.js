// The visitor's token, remembered by this browser. A guest is made only when one is first needed.

import { hasCode, newKey, request } from "./http.js";

/** @import { Options } from "./http.js" */

const STORAGE_KEY = "crossnine.token";

/**
 * For a browser that refuses storage.
 * @type {string | undefined}
 */
let unstoredToken;

export function currentToken() {
  try {
    return localStorage.getItem(STORAGE_KEY) ?? unstoredToken;
  } catch {
    return unstoredToken;
  }
}

/** @param {string | undefined} token */
export function rememberToken(token) {
  try {
    if (token) localStorage.setItem(STORAGE_KEY, token);
    else localStorage.removeItem(STORAGE_KEY);
  } catch {
    unstoredToken = token;
  }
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
    if (!hasCode(error, "proof_needed")) throw error;
  }
  await askForProof((password) =>
    request("POST", "/tokens/current/proof", { token, body: { password } }),
  );
  return send();
}

/** @type {typeof asVisitor} */
export async function asPlayer(method, path, options) {
  if (!currentToken()) rememberToken((await request("POST", "/guests")).token);
  return asVisitor(method, path, options);
}

/**
 * Every try of one change has the same key, so it takes effect once.
 * @param {string} path
 * @param {object} [body]
 */
export const change = (path, body) => asPlayer("POST", path, { body, key: newKey() });
