// The keyboard. Space always plays, whatever was clicked last; Enter presses a button.

import { $, say } from "./dom.js";
import { toggleLines, toggleShape, toggleSpotlight } from "./drawings.js";
import { typeInto } from "./entries.js";
import { playNeighbour } from "./events.js";
import { redoLast, stepTab, undoLast } from "./header.js";
import { nudge, removeMark, stopMarking } from "./marking.js";
import { selectNeighbour } from "./people.js";
import { changeSpeed, seek, skip, step, toggle } from "./player.js";
import { addThisMoment } from "./playlist.js";
import { lastFrame } from "./result.js";
import { answerByKey } from "./review.js";
import { state, update } from "./store.js";
import { markSpan, zoomBy } from "./timeline.js";

const FAR_PX = 20;

function arrow(across, down, { target, shiftKey }) {
  const reach = shiftKey ? FAR_PX : 1;
  if (nudge(across * reach, down * reach)) return;
  if (across) return target.role === "tab" && hasKeyboardFocus ? stepTab(across) : skip(5 * across);
  if (state.marking) return;
  return state.tab === "events" && !state.picking ? playNeighbour(down) : selectNeighbour(down);
}

function letGo() {
  say("");
  if (state.marking) stopMarking();
  else if (state.picking) update({ picking: null });
  else if (state.reel) update({ reel: null, playing: false });
  else update({ selected: null, span: { start: null, end: null } });
}

function find() {
  update({ tab: "players" });
  queueMicrotask(() => typeInto($("#find")));
}

const KEYS = {
  " ": toggle,
  ",": () => step(-1),
  ".": () => step(1),
  "-": () => changeSpeed(-1),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "[": () => playNeighbour(-1),
  "]": () => playNeighbour(1),
  "/": find,
  "?": () => $("#keys").showModal(),
  ArrowLeft: (event) => arrow(-1, 0, event),
  ArrowRight: (event) => arrow(1, 0, event),
  ArrowUp: (event) => arrow(0, -1, event),
  ArrowDown: (event) => arrow(0, 1, event),
  Home: () => seek(0),
  End: () => seek(lastFrame()),
  Escape: letGo,
  Delete: () => removeMark(),
  i: () => markSpan("start"),
  o: () => markSpan("end"),
  p: addThisMoment,
  h: () => toggleSpotlight(),
  l: toggleLines,
  q: () => toggleShape("A"),
  w: () => toggleShape("B"),
  z: (event) => zoomBy(event.shiftKey ? 1 / 3 : 3),
};

let hasKeyboardFocus = false; // rather than from a click

function actionFor(event) {
  const [{ target, ctrlKey, metaKey, altKey, shiftKey, repeat }, key] = [
    event,
    event.key.length === 1 ? event.key.toLowerCase() : event.key,
  ];
  const isUpOrDown = key === "ArrowUp" || key === "ArrowDown";
  if ($("dialog[open], :popover-open")) return null;
  if (target.matches("#find, #editor input") && isUpOrDown) return KEYS[key];
  if (target.matches("#find") && (key === "Escape" || key === "Enter")) return () => target.blur();
  if (target.matches("input")) return null;
  if (target.matches("select") && hasKeyboardFocus && (isUpOrDown || /^[\w ]$/.test(key))) return null;
  // Some keyboards need AltGr, which is Ctrl and Alt, for a bracket.
  if ((ctrlKey && !altKey) || metaKey) return { z: shiftKey ? redoLast : undoLast, y: redoLast }[key];
  if (altKey && !/[[\]]/.test(key)) return null;
  if (/^[a-z]$/.test(key) && (repeat || state.marking || answerByKey(key))) return () => {};
  return KEYS[key];
}

function press(event) {
  if (event.key === "Tab") hasKeyboardFocus = true;
  const action = actionFor(event);
  const field = { review: $("#answer"), players: $("#number") }[state.tab];
  if (action) {
    event.preventDefault();
    action(event);
  } else if (
    /^\d$/.test(event.key) &&
    !event.ctrlKey &&
    !event.metaKey &&
    !event.target.matches("input, select, dialog *") &&
    field
  ) {
    typeInto(field);
  }
}

export function startKeys() {
  addEventListener("keydown", press);
  addEventListener("keyup", (event) => event.key === " " && actionFor(event) && event.preventDefault());
  addEventListener("pointerdown", () => (hasKeyboardFocus = false));
  addEventListener("change", ({ target }) => target.matches("select") && !hasKeyboardFocus && target.blur());
}
