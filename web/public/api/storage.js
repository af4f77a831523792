// What the browser remembers: `device` for good, and `tab` until the tab is closed.

const PREFIX = "crossnine.";

/** @param {() => Storage} open throws in a browser that refuses storage */
function store(open) {
  /** @type {Pick<Storage, "getItem" | "setItem" | "removeItem" | "clear">} */
  let storage;
  try {
    storage = open();
  } catch {
    const kept = new Map();
    storage = {
      getItem: (name) => kept.get(name) ?? null,
      setItem: (name, value) => kept.set(name, value),
      removeItem: (name) => kept.delete(name),
      clear: () => kept.clear(),
    };
  }
  return {
    /** @type {(name: string) => string | undefined} */
    get: (name) => storage.getItem(PREFIX + name) ?? undefined,
    /** @type {(name: string, value: string | boolean | undefined) => void} */
    set: (name, value) =>
      value ? storage.setItem(PREFIX + name, String(value)) : storage.removeItem(PREFIX + name),
    clear: () => storage.clear(),
  };
}

export const device = store(() => localStorage);
export const tab = store(() => sessionStorage);

/**
 * A list that outlasts a reload.
 * @template Item
 * @param {string} name
 * @returns {{ read: () => Item[], write: (items: Item[]) => void }}
 */
export const listInTab = (name) => ({
  read: () => JSON.parse(tab.get(name) ?? "[]"),
  write: (items) => tab.set(name, items.length > 0 && JSON.stringify(items)),
});

/**
 * Not in the address, where Back would show them to the next pupil at this device.
 * @type {(id: string) => ReturnType<typeof listInTab<number>>}
 */
export const movesOfTask = (id) => listInTab(`moves of ${id}`);

/** Everything but the language, which is the device's and no one person's. */
export function forgetVisitor() {
  const language = device.get("language");
  device.clear();
  tab.clear();
  device.set("language", language);
}
