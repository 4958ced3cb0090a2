// The pitch from above.

import { FONT, disc, fitted, marker, nearest, paint, stroke, surface, themeColour, trace } from "./canvas.js";
import { $, badge, element, setChildren, span } from "./dom.js";
import { drawLinesAndShapes, spotlit } from "./drawings.js";
import { chooseKeypoint } from "./marking.js";
import { athletesAt, frameData, periodAt, teamOf, trail } from "./result.js";
import { pick } from "./selection.js";
import { TRAIL_S } from "./stage.js";
import { noteArrival, state, watch } from "./store.js";

const MARGIN = 0.035; // of the pitch's length
const REACH_PX = 16;
const LIFT = 1.5; // metres up the map for a metre of height
const FAINT = 0.4;
const canvas = $("#minimap");
const heatmap = element("img", { onload: noteArrival });

function extent() {
  const { length, width } = state.match.pitch;
  return [length, width].map((side) => side + 2 * MARGIN * length);
}

function placing() {
  const [size, { shown, scale }] = [extent(), fitted(canvas, extent())];
  return { scale, at: (point) => point && shown([point[0] + size[0] / 2, point[1] + size[1] / 2]) };
}

function defenders() {
  const { left_team } = periodAt(state.times[state.frame]);
  return [teamOf(left_team), teamOf(left_team === "A" ? "B" : "A")];
}

function draw() {
  const [{ context }, { at, scale }, { pitch }] = [surface(canvas), placing(), state.match];
  const { view = [], ball } = frameData(state.frame) ?? {};
  const radius = Math.max(0.017 * pitch.length * scale, 6) ** 0.8 * 1.55;
  trace(context, [view.map(at)]);
  paint(context, "#ffffff14");
  if (heatmap.dataset.shows && heatmap.complete && heatmap.naturalWidth && !state.marking) {
    context.globalAlpha = 0.45;
    context.drawImage(heatmap, ...at([-pitch.length / 2, -pitch.width / 2]), pitch.length * scale, pitch.width * scale);
    context.globalAlpha = 1;
  }
  stroke(
    context,
    pitch.lines.map((line) => line.map(at)),
    "#ffffff66",
    1,
  );
  defenders().forEach((team, end) => {
    const x = (end ? 1 : -1) * (pitch.length / 2 + 3 / scale);
    const goal = [[at([x, -pitch.goalHalfWidth]), at([x, pitch.goalHalfWidth])]];
    stroke(context, goal, "#fff", 6);
    stroke(context, goal, team?.colour ?? "#fff", 4);
  });
  if (state.marking) return drawKeypoints(context, at);

  const athletes = athletesAt(state.frame).filter(({ xy }) => xy);
  const lit = spotlit(athletes);
  const captionAt = (team) => [canvas.clientWidth / 2, team === "A" ? 12 : canvas.clientHeight - 12];
  if (state.selected) stroke(context, [trail(state.selected, state.frame, TRAIL_S).map(at)], themeColour("chosen"), 2);
  drawLinesAndShapes(context, athletes, ({ xy }) => at(xy), state.match.video ? null : captionAt);
  for (const row of athletes) {
    if (row.id === state.selected || lit.includes(row))
      disc(context, at(row.xy), 1.6 * radius, row.id === state.selected ? themeColour("chosen") : "#fffc");
    drawAthlete(context, row, at(row.xy), radius);
  }
  if (ball?.xy)
    drawBall(context, at(ball.xy), 0.45 * radius, ball.height * LIFT * scale, Boolean(ball.box) || !state.match.video);
}

function drawAthlete(context, { who, isEstimate }, [x, y], radius) {
  const text = who.team ? String(who.number ?? who.tag) : "";
  context.globalAlpha = isEstimate ? FAINT : 1;
  marker(context, [x, y], radius, who.team, who.colour, "#fffd");
  Object.assign(context, { fillStyle: who.ink, font: `700 ${radius * (text.length > 2 ? 0.95 : 1.2)}px ${FONT}` });
  context.fillText(text, x, y + 0.5, 1.9 * radius);
  context.globalAlpha = 1;
}

// Its shadow is where it is on the pitch, and it rises up the map from there. Out of sight, it is faint.
function drawBall(context, [x, y], radius, lift, inSight) {
  disc(context, [x, y], radius, "#0009");
  stroke(
    context,
    [
      [
        [x, y],
        [x, y - lift],
      ],
    ],
    "#0006",
    1,
  );
  disc(context, [x, y - lift], radius, inSight ? "#fff" : "#fff8", "#000a");
}

function drawKeypoints(context, at) {
  for (const [name, point] of Object.entries(state.match.pitch.keypoints)) {
    const place = Object.keys(state.marking.points).indexOf(name);
    const fill = name === state.marking.keypoint ? themeColour("chosen") : place < 0 ? "#fff" : themeColour("warning");
    disc(context, at(point), fill === "#fff" ? 2.5 : 7, fill, "#0008");
    Object.assign(context, { fillStyle: "#111", font: `700 10px ${FONT}` });
    if (place >= 0) context.fillText(place + 1, ...at(point));
  }
}

function click({ offsetX, offsetY }) {
  const { at } = placing();
  const closest = (items, pointOf) => nearest(items, (item) => at(pointOf(item)), [offsetX, offsetY], REACH_PX);
  if (state.marking) chooseKeypoint(closest(Object.entries(state.match.pitch.keypoints), ([, point]) => point)?.[0]);
  else
    pick(
      closest(
        athletesAt(state.frame).filter(({ xy }) => xy),
        ({ xy }) => xy,
      )?.id,
    );
}

export function startMinimap() {
  canvas.onclick = click;
  watch(["match"], () => $("#map").style.setProperty("--shape", extent().join(" / ")));
  watch(["frame", "match", "selected"], () => {
    const [left, right] = defenders();
    const end = (team, text) => span("end", ...(team ? [badge(team, team.name), span("clipped", text)] : []));
    setChildren($("#ends"), end(left, `${left?.label} attack →`), end(right, `← ${right?.label} attack`));
    const shows = state.selected && left ? `heatmap/${state.selected}/${left.name}?${state.match.version}` : "";
    if (shows && shows !== heatmap.dataset.shows) heatmap.src = shows;
    heatmap.dataset.shows = shows;
  });
  watch(["frame", "arrived", "match", "status", "selected", "drawings", "reel", "marking"], draw);
  watch(
    ["frame", "arrived"],
    () => state.playing && frameData(state.frame + Math.ceil(state.match.blockFrames * Math.max(state.speed, 1) * 0.9)),
  );
  watch(["target", "arrived"], () => frameData(state.target));
  new ResizeObserver(draw).observe(canvas);
}
