// Choosing an athlete: in the video, on the map or in the list.

import { complain, get } from "./api.js";
import { $ } from "./dom.js";
import { seek } from "./player.js";
import { state, update, watch } from "./store.js";

export function pick(id = null) {
  // A number that is typed next is meant for them, and not for the review's question.
  const leavesReview = id && id !== state.selected && state.tab === "review";
  if (!state.picking) return update({ selected: id, tab: leavesReview ? "players" : state.tab });
  if (id) state.picking.onPick(id);
}

// To the middle of their longest stretch between two frames, unless they are in view there already.
export async function selectAndShow(id, from = 0, to = Infinity) {
  update({ selected: id });
  const stretches = (await get(`presence/${id}`))
    .map(([first, last]) => [Math.max(first, from), Math.min(last, to)])
    .filter(([first, last]) => first <= last);
  if (
    state.selected !== id ||
    !stretches.length ||
    stretches.some(([first, last]) => first <= state.target && state.target <= last)
  )
    return;
  const [first, last] = stretches.reduce((a, b) => (b[1] - b[0] > a[1] - a[0] ? b : a));
  seek((first + last) >> 1);
}

// It lasts until `onPick` ends it, it is started again, or Esc is pressed.
export const startPicking = (purpose, hint, onPick) =>
  update({ picking: state.picking?.purpose === purpose ? null : { purpose, hint, onPick } });

export function startSelection() {
  watch(["selected", "match"], async () => {
    const id = state.selected;
    const presence = id ? await get(`presence/${id}`).catch((error) => complain(error) ?? []) : [];
    if (id === state.selected) update({ presence });
  });
  watch(["picking"], () => ($("#hint").textContent = state.picking?.hint ?? ""));
}
