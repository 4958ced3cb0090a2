// The list of athletes, and the form that edits one.

import { $, element, minutes } from "./page.js";

const SURE = 0.9;

function describe(who, result) {
  const team = result.teams.find(({ name }) => name === who.team)?.label;
  return [who.name ?? (who.role === "player" ? null : who.role), team].filter(Boolean).join(" · ");
}

export function showList(result, choose) {
  const wanted = $("#filter").value.trim().toLowerCase();
  const matches = (who) => who.tag.toLowerCase() === wanted || describe(who, result).toLowerCase().includes(wanted);
  const doubt = (who) => (who.certainty >= SURE ? "" : who.doubt === "number" && !who.number ? "no number" : `${who.doubt}?`);
  const row = (who) =>
    element(
      "button",
      { value: who.id, title: `id ${who.id}`, onclick: () => choose(who.id) },
      element("span", { className: "tag", style: { background: who.colour, color: who.ink } }, who.tag),
      element("span", { className: "label" }, describe(who, result)),
      element("span", { className: "doubt" }, doubt(who)),
      element("span", { className: "seen quiet" }, minutes(who.seen)),
    );
  $("#identities").replaceChildren(...result.identities.filter(matches).map((who) => element("li", {}, row(who))));
}

export function showChosen(who, result) {
  for (const button of $("#identities").querySelectorAll("button")) {
    button.ariaCurrent = Number(button.value) === who?.id;
    if (Number(button.value) === who?.id) button.scrollIntoView({ block: "nearest" });
  }
  $("#editor").hidden = !who;
  if (!who) return;
  $("#chosen").textContent = `${describe(who, result)} · id ${who.id}`;
  const fields = $("#editor").elements;
  fields.team.replaceChildren(...["A", "B"].map((name) => new Option(result.teams.find((team) => team.name === name)?.label ?? `Team ${name}`, name)));
  // A field that is being typed in keeps its text.
  for (const name of ["number", "team", "role", "name"]) if (!fields[name].matches("input:focus")) fields[name].value = who[name] ?? "";
}

// The one above or below in the list.
export function neighbour(who, step) {
  const ids = [...$("#identities").querySelectorAll("button")].map((button) => Number(button.value));
  return ids[Math.max(ids.indexOf(who?.id) + step, 0)] ?? who?.id;
}
