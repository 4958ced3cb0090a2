// A spotlight, lines with their lengths and a team's shape, on the video and on the map.

import { distance, paint, stroke, tag, trace } from "./canvas.js";
import { $, $$, badge, setChildren } from "./dom.js";
import { playerOf, teamOf } from "./result.js";
import { startPicking } from "./selection.js";
import { state, update, watch } from "./store.js";

const PLAIN = { colour: "#fff", ink: "#111" };

export const shownDrawings = () => (state.reel ? state.reel.clips[state.reel.index].drawings : state.drawings);
const idsOf = (kind, drawings = state.drawings) =>
  drawings.filter((one) => one.kind === kind).flatMap((one) => one.track_ids);
const hasShape = (team) => state.drawings.some((one) => one.kind === "shape" && one.team === team);

// Without lines that have only their first player so far.
export const finishedDrawings = () =>
  state.drawings.filter(({ kind, track_ids }) => kind !== "lines" || track_ids.length > 1);

function setPlayers(kind, track_ids) {
  const others = state.drawings.filter((one) => one.kind !== kind);
  update({ drawings: track_ids.length ? [...others, { kind, track_ids }] : others, reel: null });
}

export function toggleSpotlight(id = state.selected) {
  if (!id) return startPicking("spotlight", "Choose the player for the spotlight", toggleSpotlight);
  const lit = idsOf("spotlight");
  setPlayers("spotlight", lit.includes(id) ? lit.filter((own) => own !== id) : [...lit, id]);
  update({ picking: null });
}

export function toggleLines() {
  if (state.picking?.purpose !== "lines") {
    if (idsOf("lines").length > 1) return setPlayers("lines", []);
    setPlayers("lines", state.selected ? [state.selected] : []);
  }
  const join = (id) => id === idsOf("lines").at(-1) || setPlayers("lines", [...idsOf("lines"), id]);
  startPicking("lines", "Choose the players to join, then press Esc", join);
}

export function toggleShape(team) {
  const others = state.drawings.filter((one) => one.team !== team);
  if (teamOf(team))
    update({ drawings: hasShape(team) ? others : [...others, { kind: "shape", team, track_ids: [] }], reel: null });
}

// A track id stands for its player, under whichever id they are seen.
const rowOf = (athletes, id) => athletes.findLast(({ who }) => who.player === playerOf(id));
export const spotlit = (athletes) =>
  idsOf("spotlight", shownDrawings())
    .map((id) => rowOf(athletes, id))
    .filter(Boolean);

// `at` gives an athlete's point on the canvas, and `placeOf` that of a team's caption, where there is room for text.
export function drawLinesAndShapes(context, athletes, at, placeOf) {
  for (const { kind, team, track_ids } of shownDrawings()) {
    if (kind === "shape")
      drawShape(
        context,
        athletes.filter(({ who }) => who.team === team && who.role === "player"),
        teamOf(team),
        at,
        placeOf?.(team),
      );
    if (kind === "lines")
      drawLines(
        context,
        track_ids.map((id) => rowOf(athletes, id)),
        at,
        Boolean(placeOf),
      );
  }
}

function drawLines(context, rows, at, withLengths) {
  const pairs = rows
    .slice(1)
    .map((row, index) => [rows[index], row])
    .filter(([from, to]) => from && to);
  stroke(
    context,
    pairs.map((pair) => pair.map(at)),
    "#0008",
    4,
  );
  stroke(
    context,
    pairs.map((pair) => pair.map(at)),
    "#fff",
    2,
  );
  for (const [from, to] of withLengths ? pairs : [])
    tag(
      context,
      `${distance(from.xy, to.xy).toFixed(1)} m`,
      at(from).map((own, axis) => (own + at(to)[axis]) / 2),
      PLAIN,
    );
}

function drawShape(context, rows, team, at, place) {
  if (rows.length < 3) return;
  trace(context, [convexHull(rows.map(at))]);
  context.closePath();
  context.setLineDash(team.name === "B" ? [7, 5] : []);
  paint(context, `${team.colour}40`, team.colour, 2);
  context.setLineDash([]);
  const [depth, width] = [0, 1].map(
    (axis) => Math.max(...rows.map(({ xy }) => xy[axis])) - Math.min(...rows.map(({ xy }) => xy[axis])),
  );
  if (place)
    tag(
      context,
      `${rows.length} ${state.match.video ? "in view" : "players"} · ${width.toFixed(0)} m wide · ${depth.toFixed(0)} m deep`,
      place,
      { ...team, team: team.name },
      12,
    );
}

// Andrew's monotone chain.
function convexHull(points) {
  const turnsLeft = ([x, y], [u, v], [p, q]) => (u - x) * (q - y) - (v - y) * (p - x) > 0;
  const half = (ordered) => {
    const chain = [];
    for (const point of ordered) {
      while (chain.length > 1 && !turnsLeft(chain.at(-2), chain.at(-1), point)) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [...half(sorted), ...half(sorted.toReversed())];
}

export function startDrawings() {
  $("#spotlight").onclick = () => toggleSpotlight();
  $("#join").onclick = toggleLines;
  $("#clear-drawings").onclick = () => update({ drawings: [], picking: null });
  watch(["drawings", "picking", "match"], () => {
    $("#spotlight").ariaPressed = idsOf("spotlight").length > 0 || state.picking?.purpose === "spotlight";
    $("#join").ariaPressed = idsOf("lines").length > 1 || state.picking?.purpose === "lines";
    $("#clear-drawings").disabled = !state.drawings.length;
    for (const button of $$("[data-shape]")) {
      const team = teamOf(button.dataset.shape);
      Object.assign(button, {
        hidden: !team,
        ariaPressed: hasShape(team?.name),
        onclick: () => toggleShape(team.name),
      });
      if (!team) continue;
      setChildren(button, badge(team, team.name), "Shape");
      button.ariaLabel = `Shape of ${team.label}`;
    }
  });
}
