// The address says where the user is, so a reload or a link from the report leads there: #t=12&type=shot&team=A&player=A7

import { $$ } from "./dom.js";
import { filteredEvents } from "./events.js";
import { hasUnsavedMarks } from "./marking.js";
import { seekTime } from "./player.js";
import { now } from "./result.js";
import { selectAndShow } from "./selection.js";
import { state, update, watch } from "./store.js";

const KEPT = `pitchmap ${location.pathname}`; // in this tab alone

// Without `t`, it waits for the events, and goes to the first that fits.
async function obey(fragment, eventsLoaded) {
  const asked = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  const filter = Object.fromEntries(Object.keys(state.filter).map((key) => [key, asked[key] ?? ""]));
  const isFiltered = Object.values(filter).some(Boolean);
  const who =
    state.people.get(Number(asked.id)) ??
    (!asked.tab && state.match.identities.find(({ player }) => player === asked.player));
  const tab =
    $$("[role=tab]").find((one) => one.name === asked.tab && one.checkVisibility())?.name ??
    (isFiltered ? "events" : state.tab);
  update({ filter, tab, selected: who ? who.id : null });
  seekTime(Number(asked.t) || 0);
  if ("t" in asked || !isFiltered) return;
  await eventsLoaded;
  const [first] = filteredEvents();
  if (first) seekTime(first.time - state.match.leadIn);
  else if (who) selectAndShow(who.id);
}

function fragmentNow() {
  const entries = Object.entries({ t: Number(now().toFixed(3)), tab: state.tab, id: state.selected, ...state.filter });
  return `#${new URLSearchParams(entries.filter(([, value]) => value || value === 0))}`;
}

export function startAddress(eventsLoaded) {
  const { solved, fragment, history: steps, ...aboutIds } = JSON.parse(sessionStorage.getItem(KEPT) ?? "{}");
  if (steps) update({ history: steps, ...(solved === state.match.solved && aboutIds) });
  // The address lags a little behind.
  if (fragment && performance.getEntriesByType("navigation")[0]?.type === "reload")
    history.replaceState(null, "", fragment);
  obey(location.hash, eventsLoaded);
  addEventListener("hashchange", ({ newURL }) => obey(new URL(newURL).hash));
  addEventListener("pagehide", () => {
    const { match, history, drafts, drawings, postponed } = state;
    sessionStorage.setItem(
      KEPT,
      JSON.stringify({ solved: match.solved, fragment: fragmentNow(), history, drafts, drawings, postponed }),
    );
  });
  addEventListener(
    "beforeunload",
    (event) => (Object.keys(state.drafts).length || state.saving || hasUnsavedMarks()) && event.preventDefault(),
  );
  // Browsers limit how often a page may do this.
  let noting = null;
  const note = () => {
    noting = null;
    history.replaceState(null, "", fragmentNow());
  };
  watch(["target", "tab", "selected", "filter"], () => (noting ??= setTimeout(note, 400)));
}
