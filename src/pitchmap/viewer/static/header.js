// The top of the page: the teams, undo and redo, the match's menu and its notices. And the tabs.

import { correct, redo, removeCorrections, undo } from "./changes.js";
import { $, $$, badge, button, capitalised, element, setChildren, span } from "./dom.js";
import { startMarking, travelInMarks } from "./marking.js";
import { state, update, watch } from "./store.js";

const dismissed = new Set();

export const undoLast = () => (state.marking ? travelInMarks("done", "undone") : undo());
export const redoLast = () => (state.marking ? travelInMarks("undone", "done") : redo());

function showMatch() {
  const { name, files, teams, lineups, video } = state.match;
  const title = name ?? files.join(", ");
  document.title = `${title} · pitchmap`;
  $("#home").hidden = !name;
  setChildren(
    $("h1"),
    ...teams.map((team) => span("end", badge(team, team.name), span("clipped", team.label))),
    span("quiet clipped file", title),
  );
  $("#mark").hidden = !video;
  const choices = video ? (lineups.length === 1 ? [...lineups, "The opponents"] : lineups) : [];
  const naming = (value) =>
    button(`${value} start on the left`, () => correct("line-ups", [{ action: "team a", value }]));
  $("#lineups").replaceChildren(...choices.filter((choice) => choice !== teams[0]?.label).map(naming));
  showNotices();
}

function showNotices() {
  const { warnings, unmatched } = state.match;
  const notice = (text, label, onclick) =>
    element("p", { className: "notice" }, span("grow", text), button(label, onclick));
  const dismiss = (text) => () => showNotices(dismissed.add(text));
  const lost = `No athlete matches ${unmatched.map(({ says }) => says).join("; ")}.`;
  $("#notices").replaceChildren(
    ...warnings.filter((text) => !dismissed.has(text)).map((text) => notice(text, "Dismiss", dismiss(text))),
    ...(unmatched.length
      ? [
          notice(lost, "Clear", () =>
            removeCorrections(
              "cleared corrections",
              unmatched.map(({ correction }) => correction),
            ),
          ),
        ]
      : []),
  );
}

function showHistory() {
  const { done, undone } = state.marking ?? state.history;
  for (const [name, steps, hasEarlier] of [
    ["undo", done, !state.marking && state.match.lastCorrection],
    ["redo", undone, false],
  ]) {
    const label = `${capitalised(name)} ${steps.at(-1)?.label ?? ""}`.trim();
    Object.assign($(`#${name}`), { disabled: !steps.length && !hasEarlier, ariaLabel: label, title: label });
  }
  const unsaved = Object.values(state.drafts).some(({ problem }) => problem);
  Object.assign($("#saved"), {
    textContent: state.saving ? "Saving…" : unsaved ? "Not saved" : state.history.done.length ? "Saved" : "",
    className: unsaved ? "problem" : "quiet",
  });
}

export function stepTab(step) {
  const tabs = $$("[role=tab]").filter((tab) => tab.checkVisibility());
  const next = tabs.at((tabs.findIndex((tab) => tab.name === state.tab) + step) % tabs.length);
  update({ tab: next.name });
  next.focus();
}

export function startHeader() {
  $("#undo").onclick = undoLast;
  $("#redo").onclick = redoLast;
  $("#mark").onclick = startMarking;
  $("#swap-sides").onclick = () => correct("swapped sides", [{ action: "swap sides" }]);
  $("#show-keys").onclick = () => $("#keys").showModal();
  $("#menu").onclick = () => $("#menu").hidePopover();
  addEventListener(
    "resize",
    () => state.marking || $("[aria-selected=true]").checkVisibility() || update({ tab: "players" }),
  );
  watch(["match"], showMatch);
  watch(["history", "marking", "match", "saving", "drafts"], showHistory);
  watch(["tab"], () => {
    for (const tab of $$("[role=tab]")) {
      Object.assign(tab, {
        ariaSelected: tab.name === state.tab,
        tabIndex: tab.name === state.tab ? 0 : -1,
        onclick: () => update({ tab: tab.name }),
      });
    }
    for (const panel of $$("[role=tabpanel]")) panel.hidden = panel.id !== `${state.tab}-panel`;
    document.body.dataset.tab = state.tab;
  });
}
