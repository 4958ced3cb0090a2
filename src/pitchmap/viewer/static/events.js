// The events: filtering them, playing them one after another, and correcting them and the ball.

import { correct } from "./changes.js";
import {
  $,
  $$,
  badge,
  button,
  capitalised,
  clamp,
  counted,
  inWords,
  setChildren,
  setOptions,
  showRows,
  span,
} from "./dom.js";
import { playClips } from "./player.js";
import { addClips } from "./playlist.js";
import { caption, clockOrTime, now, periodAt, playerOf, selected, teamOf, wholeSpan } from "./result.js";
import { state, update, watch } from "./store.js";
import { markedSpan } from "./timeline.js";

const TYPES = ["goal", "shot", "pass", "carry", "recovery", "out"];
const RESTARTS = ["corner", "free_kick", "penalty", "throw_in", "goal_kick", "kick_off"];
const ROWS_AT_A_TIME = 100;
const BALL_SPAN_S = 1; // where no stretch is marked
// Of where it starts, with its team attacking toward +x and +y on its right.
const ZONES = {
  "own third": ([x], { length }) => x < -length / 6,
  "middle third": ([x], { length }) => Math.abs(x) <= length / 6,
  "final third": ([x], { length }) => x > length / 6,
  "penalty area": ([x, y], { length, penaltyArea: [depth, halfWidth] }) =>
    x > length / 2 - depth && Math.abs(y) < halfWidth,
  "left wing": ([, y], { width }) => y < -width / 6,
  "right wing": ([, y], { width }) => y > width / 6,
};
let rowsShown = ROWS_AT_A_TIME;

const keyOf = (event) => event && `${event.time} ${event.type} ${event.track_id}`;
export const isFiltered = () => Object.values(state.filter).some(Boolean);

export function filteredEvents() {
  const { type, team, player, zone } = state.filter;
  const turned = (event) =>
    [event.x, event.y].map((metres) => metres * (periodAt(event.time).left_team === event.team ? 1 : -1));
  return state.play.events.filter(
    (event) =>
      (!type || [event.type, event.restart].includes(type)) &&
      (!team || event.team === team) &&
      (!player || playerOf(event.track_id) === player) &&
      (!zone || (event.team && event.x !== null && ZONES[zone]?.(turned(event), state.match.pitch))),
  );
}

function clipOf(event) {
  const [{ what, who }, { leadIn, leadOut }] = [caption(event), state.match];
  const [start, end] = [event.time - leadIn, (event.end_time ?? event.time) + leadOut].map((time) =>
    clamp(time, ...wholeSpan()),
  );
  const spotlight = state.people.has(event.track_id) ? [{ kind: "spotlight", track_ids: [event.track_id] }] : [];
  const drawings = [...spotlight, ...state.drawings.filter(({ kind }) => kind === "shape")];
  return { start, end, title: `${clockOrTime(event.time)} ${what}${who && `: ${who}`}`, drawings };
}

function playEvents(events) {
  playClips(events.map((event) => ({ ...clipOf(event), event })));
}

export function playNeighbour(step) {
  const events = filteredEvents();
  const index = events.findIndex((event) => keyOf(event) === keyOf(state.event));
  const byTime = step > 0 ? events.find(({ time }) => time > now()) : events.findLast(({ time }) => time < now());
  const isNear = index >= 0 && Math.abs(state.event.time - now()) < 15;
  const next = isNear ? events[index + step] : byTime;
  if (next) playEvents([next]);
}

function showFilters() {
  const named = (name) => [name, capitalised(inWords(name))];
  const players = new Map(
    state.match.identities
      .filter(({ team }) => team && [team, ""].includes(state.filter.team))
      .map((who) => [who.player, who]),
  );
  const options = {
    type: [["", "All types"], ...[...TYPES, ...RESTARTS].map(named)],
    team: [["", "Both teams"], ...state.match.teams.map(({ name, label }) => [name, label])],
    player: [
      ["", "All players"],
      ...[...players.values()]
        .sort((a, b) => a.team.localeCompare(b.team) || (a.number ?? 100) - (b.number ?? 100))
        .map((who) => [who.player, `${who.title}, ${teamOf(who.team)?.label}`]),
    ],
    zone: [["", "Anywhere"], ...Object.keys(ZONES).map(named)],
  };
  for (const select of $$("#filters select")) {
    const wanted = state.filter[select.name];
    const unknown = options[select.name].some(([value]) => value === wanted) ? [] : [[wanted, wanted]];
    setOptions(select, [...options[select.name], ...unknown], wanted);
  }
}

function showList() {
  if (state.tab !== "events") return;
  const [events, chosen] = [filteredEvents(), keyOf(state.event)];
  const place = events.findIndex((event) => keyOf(event) === chosen);
  rowsShown = Math.max(rowsShown, place + 1);
  showRows(
    $("#events"),
    events.slice(0, rowsShown),
    keyOf,
    () => button("", null, { className: "row" }),
    (row, event, index) => {
      const [{ what, who }, team] = [caption(event), teamOf(event.team)];
      Object.assign(row, {
        ariaCurrent: index === place,
        tabIndex: index === Math.max(place, 0) ? 0 : -1,
        onclick: () => playEvents([event]),
      });
      setChildren(
        row,
        span("quiet figure time", clockOrTime(event.time)),
        team && badge(team, team.name),
        what,
        span("quiet clipped grow", who),
        event.type === "pass" && event.success === false && span("quiet", "lost"),
      );
    },
  );
  $("#more-events").hidden = events.length <= rowsShown;
  $("#event-count").textContent = counted(events.length, "event") + (state.status.isBehind ? " · updating" : "");
  $("#play-events").disabled = $("#list-events").disabled = !events.length;
}

function showCorrections() {
  const [who, { event }] = [selected(), state];
  const exists = state.play.events.some((one) => keyOf(one) === keyOf(event));
  const removal = () => ({ action: "no event", value: { time: event.time, type: event.type } });
  const addition = (time) => ({ action: "event", id: who.id, value: `${time.toFixed(3)} ${$("#event-type").value}` });
  const stretch = () => (markedSpan() ?? [now(), now() + BALL_SPAN_S]).map((time) => time.toFixed(3)).join("-");
  const offer = (id, isPossible, label, requests) =>
    Object.assign($(id), { disabled: !isPossible, onclick: () => correct(label, requests()) });
  offer("#add-event", who, "added event", () => [addition(now())]);
  offer("#replace-event", who && exists, "changed event", () => [removal(), addition(event.time)]);
  offer("#remove-event", exists, "removed event", () => [removal()]);
  offer("#give-ball", who, "ball", () => [{ action: "ball", id: who.id, value: stretch() }]);
  offer("#remove-ball", true, "no ball", () => [{ action: "no ball", value: stretch() }]);
  $("#event-by").textContent = who ? `by ${who.title}` : "select its player";
  $("#ball-span").textContent = `Ball, ${markedSpan() ? "from In to Out" : "for the next second"}`;
}

export function startEvents() {
  setOptions(
    $("#event-type"),
    TYPES.map((type) => [type, capitalised(type)]),
    "pass",
  );
  $("#filters").onchange = ({ target: { name, value } }) => {
    rowsShown = ROWS_AT_A_TIME;
    update({ filter: { ...state.filter, ...(name === "team" ? { player: "" } : {}), [name]: value } });
  };
  $("#more-events").onclick = () => showList((rowsShown += ROWS_AT_A_TIME));
  $("#play-events").onclick = () => playEvents(filteredEvents());
  $("#list-events").onclick = () => addClips(filteredEvents().map(clipOf));
  watch(["reel"], () => {
    const { event } = state.reel?.clips[state.reel.index] ?? {};
    if (event) update({ event, selected: state.people.has(event.track_id) ? event.track_id : null });
  });
  watch(["filter", "match"], showFilters);
  watch(["play", "match", "filter", "event", "tab", "status"], showList);
  watch(["event"], () => {
    $("#events [aria-current=true]")?.scrollIntoView({ block: "nearest" });
    $("#event-type").value = state.event?.type ?? "pass";
  });
  watch(["selected", "event", "play", "span", "match"], showCorrections);
}
