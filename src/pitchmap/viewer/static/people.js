// The list of identities, and the editor of the selected one. The editor is always there, so nothing moves under a click.

import { correct } from "./changes.js";
import { $, $$, badge, button, counted, minutes, say, setChildren, showRows, span } from "./dom.js";
import { showEntry } from "./entries.js";
import { BRIEF_S, now, selected, teamOf } from "./result.js";
import { pick, selectAndShow, startPicking } from "./selection.js";
import { state, update, watch } from "./store.js";
import { markedSpan } from "./timeline.js";

let order = { solved: null, places: new Map() };
let showsBrief = false;

const PLAIN_LETTERS = { ø: "o", ł: "l", đ: "d", ß: "ss", æ: "ae", ı: "i" }; // whose marks Unicode does not take off
const plain = (text) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/./gu, (letter) => PLAIN_LETTERS[letter] ?? letter);

// By team, with those who need a number first. It holds until the page is opened again, so that Down skips nobody.
function placeOf(who) {
  if (order.solved !== state.match.solved) order = { solved: state.match.solved, places: new Map() };
  if (!order.places.has(who.id)) order.places.set(who.id, [{ A: 0, B: 1 }[who.team] ?? 2, who.number ?? 0, -who.seen]);
  return order.places.get(who.id);
}

function listed() {
  const words = plain(state.find).split(/\s+/).filter(Boolean);
  const fits = (who) => {
    const text = plain(`${who.title} ${who.role} ${teamOf(who.team)?.label ?? ""}`);
    return words.every((word) =>
      /^#?\d+$/.test(word)
        ? [`${who.number}`, `#${who.id}`, who.number ?? `${who.id}`].includes(word)
        : text.includes(word),
    );
  };
  const before = (a, b) =>
    placeOf(a)
      .map((value, index) => value - placeOf(b)[index])
      .find(Boolean) ?? 0;
  return state.match.identities
    .filter((who) => fits(who) && (showsBrief || words.length || !isBrief(who)))
    .sort(before);
}

const isBrief = (who) =>
  who.seen < BRIEF_S && !who.number && who.id !== state.selected && state.times.at(-1) > 2 * BRIEF_S;
const choose = (id) => (state.picking ? pick(id) : selectAndShow(id));

export function selectNeighbour(step) {
  const people = listed();
  const from = state.picking ? Number(document.activeElement.dataset.key ?? state.selected) : state.selected;
  const index = people.findIndex(({ id }) => id === from);
  const next = people[index < 0 ? 0 : index + step];
  if (!next) return;
  update({ tab: "players" });
  if (state.picking || document.activeElement.matches("#people *")) $(`#people [data-key="${next.id}"]`)?.focus();
  if (!state.picking) selectAndShow(next.id);
}

function showList() {
  const people = listed();
  const stop = people.find(({ id }) => id === state.selected) ?? people[0];
  showRows(
    $("#people"),
    people,
    (who) => who.id,
    (who) => button("", () => choose(who.id), { className: "row" }),
    (row, who) => {
      const isUnsaved = ["number", "name"].some((field) => state.drafts[`${field} ${who.id}`]?.problem);
      const kind = [teamOf(who.team)?.label, who.role === "goalkeeper" && "goalkeeper"].filter(Boolean).join(", ");
      Object.assign(row, { ariaCurrent: who.id === state.selected, tabIndex: who === stop ? 0 : -1 });
      setChildren(
        row,
        badge(who, who.team, String(who.number ?? "")),
        span("clipped", who.title),
        isUnsaved ? span("problem", "not saved") : span("quiet clipped grow", kind),
        span("quiet figure", minutes(who.seen)),
      );
    },
  );
  const brief = state.match.identities.filter(isBrief).length;
  Object.assign($("#brief"), {
    hidden: !brief,
    textContent: `${showsBrief ? "Hide" : "Show"} ${counted(brief, "brief sighting")}`,
  });
  $("#nobody").hidden = people.length > 0;
}

function showEditor() {
  const who = selected();
  const change = (action, value = null) => correct(action, [{ action, id: who.id, value }]);
  $("#editor").disabled = !who;
  for (const field of ["number", "name"])
    showEntry($(`#${field}`), `${field} ${who?.id}`, String(who?.[field] ?? ""), (text) => change(field, text || null));
  $("#number").disabled = who?.role === "referee";
  const problem = ["number", "name"].map((field) => state.drafts[`${field} ${who?.id}`]?.problem).find(Boolean);
  setChildren(
    $("#chosen"),
    problem
      ? span("problem", `Not saved: ${problem}`)
      : who
        ? span("", `${who.title} · ${minutes(who.seen)} on screen`)
        : span("quiet", "Select an athlete in the video, on the map or above"),
  );
  for (const choice of $$("#editor [data-team], #editor [data-role]")) {
    const [[field, value]] = Object.entries(choice.dataset);
    Object.assign(choice, {
      ariaPressed: who?.[field] === value,
      onclick: () => who[field] === value || change(field, value),
    });
    if (field === "team")
      setChildren(
        choice,
        teamOf(value) && badge(teamOf(value), value),
        span("clipped", teamOf(value)?.label ?? `Team ${value}`),
      );
  }
  const withAnother = (action, hint, valueFor) =>
    startPicking(action, hint, (id) => {
      update({ picking: null });
      if (id !== who.id) change(action, valueFor(id));
    });
  $("#merge").onclick = () => withAnother("merge", "Choose the other identity of the same person", (id) => id);
  $("#swap").onclick = () => {
    const times = markedSpan()?.map((time) => time.toFixed(3));
    if (times)
      withAnother("swap", "Choose who this really is in the marked stretch", (id) => `${id} ${times.join("-")}`);
    else say("First mark the stretch in which this is somebody else, with In and Out.");
  };
  $("#split").onclick = () => change("split", now().toFixed(4));
  $("#delete").onclick = () => change("delete");
  for (const action of ["merge", "swap"]) $(`#${action}`).ariaPressed = state.picking?.purpose === action;
}

export function startPeople() {
  $("#find").oninput = () => update({ find: $("#find").value });
  $("#brief").onclick = () => {
    showsBrief = !showsBrief;
    showList();
  };
  watch(["match", "selected", "find", "drafts"], showList);
  watch(["match", "selected", "drafts", "picking"], showEditor);
  watch(["selected", "tab"], () => {
    $("#people [aria-current=true]")?.scrollIntoView({ block: "nearest" });
    if (document.activeElement.matches("#editor input")) document.activeElement.select();
  });
}
