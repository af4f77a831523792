// Building and updating the document. A string only ever becomes a text node, never markup.

/**
 * @typedef {Node | string | number | false | undefined} Child
 * @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Props
 */

const HANDLERS = [
  "onclick",
  "onsubmit",
  "onkeydown",
  "onchange",
  "oninput",
  "onfocus",
  "onmousedown",
];

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} props attributes, and any of `HANDLERS`
 * @param {(Child | Child[])[]} children
 */
export function h(tag, props, ...children) {
  return fill(document.createElement(tag), props, children.flat());
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Props} props
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, props, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children.flat());
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Props} props
 * @param {Child[]} children
 */
function fill(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (value === false || value === undefined) continue;
    if (HANDLERS.includes(name)) Reflect.set(element, name, value);
    else element.setAttribute(name, String(value));
  }
  element.append(...children.map(toNode));
  return element;
}

/**
 * An absent child becomes empty text, so that its siblings keep their places.
 * @param {Child} child
 */
function toNode(child) {
  if (child instanceof Node) return child;
  return new Text(child === false || child === undefined ? "" : String(child));
}

/**
 * Makes `root` show `children` by changing only what differs, which keeps the focus, a screen
 * reader's place and half-typed text. An element is reused if its place, tag and `id` are the same,
 * so a handler should reach elements through its event.
 * @param {Element} root
 * @param {Child[]} children
 */
export function redraw(root, ...children) {
  const hadFocus = root.contains(document.activeElement);
  patchChildren(root, children.map(toNode));
  if (hadFocus && !root.contains(document.activeElement)) focusOn(root);
}

/**
 * @param {Element} parent
 * @param {Node[]} wanted
 */
function patchChildren(parent, wanted) {
  const shown = [...parent.childNodes];
  wanted.forEach((node, index) => {
    if (index < shown.length) patch(shown[index], node);
    else parent.append(node);
  });
  for (const extra of shown.slice(wanted.length)) extra.remove();
}

/**
 * @param {ChildNode} shown
 * @param {Node} wanted
 */
function patch(shown, wanted) {
  if (shown instanceof Text && wanted instanceof Text) {
    if (shown.data !== wanted.data) shown.data = wanted.data;
    return;
  }
  const areElements = shown instanceof Element && wanted instanceof Element;
  if (!areElements || shown.tagName !== wanted.tagName || shown.id !== wanted.id) {
    shown.replaceWith(wanted);
    return;
  }
  const hasCursor = shown instanceof HTMLInputElement && shown === document.activeElement;
  const textBefore = hasCursor && shown.value;
  patchProps(shown, wanted);
  // What the visitor types next must replace text that arrives now, not run into it.
  if (hasCursor && shown.value !== textBefore) shown.select();
  patchChildren(shown, [...wanted.childNodes]);
}

/**
 * @param {Element} shown
 * @param {Element} wanted
 */
function patchProps(shown, wanted) {
  for (const name of shown.getAttributeNames()) {
    // It is the visitor who opens and closes a `details`.
    if (name !== "open" && !wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  for (const name of HANDLERS) Reflect.set(shown, name, Reflect.get(wanted, name));
}

/**
 * Moves the focus to what matters most in `root`: the element marked `data-focus`, or else a heading.
 * @param {Element} root
 */
export function focusOn(root) {
  const target = root.querySelector("[data-focus]") ?? root.querySelector("h1, h2");
  if (!(target instanceof HTMLElement)) return;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}
