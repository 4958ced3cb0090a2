// What every part of both pages uses.

export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

export const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
export const counted = (count, thing) => `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
export const inWords = (name) => ({ kick_off: "kick-off", throw_in: "throw-in" })[name] ?? name.replaceAll("_", " ");
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

// Strings among the children become text, never markup.
export function element(tag, { style, ...properties } = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  Object.assign(made.style, style);
  made.append(...children.filter((child) => child || child === 0));
  return made;
}

export const span = (className, ...children) => element("span", { className }, ...children);
export const button = (label, onclick, properties) =>
  element("button", { type: "button", onclick, ...properties }, label);

// Team A's is round and team B's square, everywhere, so that colour is never needed.
export const badge = ({ colour, ink }, team, text = "") =>
  element("span", { className: `badge team-${team ?? "none"}`, style: { background: colour, color: ink } }, text);

// A row lasts as long as its key, so that a click or the focus on it survives an update.
export function showRows(list, items, keyOf, make, fill) {
  const old = new Map([...list.children].map((row) => [row.dataset.key, row]));
  const rows = items.map((item, index) => {
    const key = String(keyOf(item, index));
    const row = old.get(key) ?? make(item);
    old.delete(key);
    row.dataset.key = key;
    fill(row, item, index);
    return row;
  });
  old.forEach((row) => row.remove());
  rows.forEach((row, index) => list.children[index] === row || list.insertBefore(row, list.children[index] ?? null));
}

// Only if they differ, for the same reason.
export function setChildren(parent, ...children) {
  const fresh = element("div", {}, ...children);
  if (fresh.innerHTML !== parent.innerHTML) parent.replaceChildren(...fresh.childNodes);
}

export function setOptions(select, options, value) {
  setChildren(select, ...options.map(([own, label]) => element("option", { value: own }, label)));
  if (value !== undefined) select.value = value;
}

let hiding;
export function say(text, seconds = 7) {
  clearTimeout(hiding);
  $("#message").textContent = text;
  if (text && Number.isFinite(seconds)) hiding = setTimeout(() => say(""), 1000 * seconds);
}

// The safe answer has the focus, and Esc gives it too.
export function confirmed(text, yes = "Go ahead") {
  const dialog = $("#question");
  $("p", dialog).textContent = text;
  $("[value=yes]", dialog).textContent = yes;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }),
  );
}
