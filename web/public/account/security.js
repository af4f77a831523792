// The ways into an account: its password, its recovery code, its devices and its identities.

import {
  changePassword,
  endEverywhere,
  myDevices,
  myProfile,
  myWaysIn,
  nameDevice,
  newRecoveryCode,
  signDeviceOut,
  unlinkIdentity,
} from "../api/accounts.js";
import { h } from "../ui/dom.js";
import { saveAndGo } from "../ui/feedback.js";
import { dateInWords, dayOf, quoted } from "../ui/formats.js";
import { form, input, submit } from "../ui/forms.js";
import { button, card, columns, note, row, rows, screenHeader, tag } from "../ui/parts.js";
import { t } from "../words.js";
import { passwordField, showRecoveryCode } from "./fields.js";

/** @import { Device, Identity, Profile } from "../api/types.js" */
/** @import { Screen } from "../ui/navigation.js" */

const HERE = "#/security";

const words = t.security;

/** @param {Screen} screen */
export default async function securityScreen(screen) {
  const { query, show } = screen;
  const header = screenHeader(t.nav.security);
  const profile = await myProfile();
  if (!profile || profile.guest) {
    return show(
      t.nav.security,
      header,
      card(
        words.noAccount,
        h("p", {}, t.account.aboutAccount),
        button(t.account.create, "#/account", "primary"),
      ),
    );
  }
  const [{ items, has_password }, devices] = await Promise.all([myWaysIn(), myDevices()]);
  show(
    t.nav.security,
    header,
    query.changed && h("p", { class: "callout good", role: "status" }, words.passwordChanged),
    columns(
      "even",
      has_password
        ? [passwordCard(screen, profile), recoveryCard(screen, profile)]
        : [card(t.account.password, note(t.problems.reasons.needs_password))],
      [devicesCard(screen, devices), identitiesCard(screen, items)],
    ),
  );
}

/** @type {(screen: Screen, change: () => Promise<unknown>) => unknown} */
const act = ({ attempt }, change) => saveAndGo(attempt, change, HERE);

/** @type {(screen: Screen, profile: Profile) => HTMLElement} */
function passwordCard(screen, { username }) {
  const next = `${HERE}?changed=1`;
  /** @param {Record<string, string>} values */
  const change = ({ current, password }) =>
    screen.attempt(async () => {
      const { recovery_code: code } = await changePassword(current, password);
      return code ? showRecoveryCode(screen, { username, code, next }) : next;
    });
  return card(
    t.account.password,
    form(
      { class: "stack", "aria-label": words.changePassword, "data-shows-address": true },
      change,
      passwordField(words.currentPassword, "current-password", "current"),
      passwordField(t.account.newPassword, "new-password"),
      note(words.aboutChange),
      submit(words.changePassword, ""),
    ),
  );
}

/** @type {(screen: Screen, profile: Profile) => HTMLElement} */
function recoveryCard(screen, { username, has_recovery_code }) {
  /** @param {Record<string, string>} values */
  const replace = ({ password }) =>
    screen.attempt(async () =>
      showRecoveryCode(screen, { username, code: await newRecoveryCode(password), next: HERE }),
    );
  return card(
    t.account.recoveryCode,
    h("p", {}, has_recovery_code ? words.hasCode : words.hasNoCode),
    form(
      { class: "stack", "aria-label": words.newCode },
      replace,
      passwordField(t.account.password, "current-password"),
      submit(words.newCode, ""),
    ),
  );
}

/** @type {(screen: Screen, devices: Device[]) => HTMLElement} */
function devicesCard(screen, devices) {
  const lines = devices.map(({ id, device_name, created_at, last_used_on, current }) =>
    row(
      undefined,
      device_name ? quoted(device_name) : words.unnamedDevice,
      [created_at && words.signedInOn(dayOf(created_at)), words.usedOn(dateInWords(last_used_on))],
      current
        ? tag(words.thisDevice, "good")
        : button(words.signDeviceOut, () => act(screen, () => signDeviceOut(id))),
    ),
  );
  const signAllOut = () =>
    confirm(words.sureToSignAllOut) &&
    screen.attempt(() => endEverywhere("/tokens").then(() => "#/account"));
  const value = devices.find(({ current }) => current)?.device_name;
  return card(
    words.devices,
    rows(lines),
    form(
      { class: "copy" },
      ({ name }) => act(screen, () => nameDevice(name)),
      input(words.deviceName, "name", { value, maxlength: 60 }),
      submit(t.common.save, ""),
    ),
    button(words.signAllOut, signAllOut, "quiet"),
  );
}

/** @type {(screen: Screen, identities: Identity[]) => HTMLElement} */
function identitiesCard(screen, identities) {
  const lines = identities.map(({ id, issuer, subject, confirmed, created_at }) => {
    const unlink = () => confirm(words.sureToUnlink) && act(screen, () => unlinkIdentity(id));
    return row(
      undefined,
      issuer.replace("https://", ""),
      [subject, words.linkedOn(dayOf(created_at)), !confirmed && words.unconfirmed],
      button(words.unlink, unlink),
    );
  });
  return card(words.identities, lines.length > 0 && rows(lines), note(words.aboutIdentities));
}
