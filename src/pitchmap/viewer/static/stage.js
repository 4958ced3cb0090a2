// What is drawn over the video.

import { fitted, paint, stroke, surface, tag, themeColour } from "./canvas.js";
import { $ } from "./dom.js";
import { drawLinesAndShapes, spotlit } from "./drawings.js";
import { drawMarks } from "./marking.js";
import { NO_CAMERA, WEAK, athletesAt, frameData, trail } from "./result.js";
import { pick } from "./selection.js";
import { state, watch } from "./store.js";

export const TRAIL_S = 4;
const SLACK_PX = 8;
const canvas = $("#overlay");
let tags = []; // as last drawn, the topmost last

const feet = ([left, , right, bottom]) => [(left + right) / 2, bottom];
const inView = () =>
  athletesAt(state.frame)
    .filter(({ box }) => box)
    .sort((a, b) => a.box[3] - b.box[3]);

// A pitch point's pixel, through the homography and then the lens; null if it is far out of view.
function project({ homography, bend, centre, radian }, [x, y]) {
  const [u, v, depth] = [0, 3, 6].map((row) => homography[row] * x + homography[row + 1] * y + homography[row + 2]);
  if (radian)
    return [centre[0] + radian * Math.atan2(u / radian, depth), centre[1] + v / Math.hypot(u / radian, depth)];
  if (depth <= 0 || Math.hypot(u, v) > 2 * state.match.size[0] * depth) return null;
  const [across, down] = [u / depth, v / depth];
  const bent = 2 / (1 + Math.sqrt(Math.max(1 - 4 * bend * (across ** 2 + down ** 2), 0)));
  return [across * bent + centre[0], down * bent + centre[1]];
}

// A tag is its own athlete's, whoever stands under it.
function athleteAt(event) {
  const holds = ([left, top, right, bottom], [x, y], slack = 0) =>
    x > left - slack && x < right + slack && y > top - slack && y < bottom + slack;
  const tagged = tags.findLast(({ area }) => holds(area, [event.offsetX, event.offsetY]));
  const { under, scale } = fitted(canvas, state.match.size);
  const [x, y] = under(event);
  const offCentre = ({ box }) => Math.hypot(x - (box[0] + box[2]) / 2, (y - (box[1] + box[3]) / 2) / 2);
  return (
    tagged ??
    inView()
      .filter(({ box }) => holds(box, [x, y], SLACK_PX / scale))
      .sort((a, b) => offCentre(a) - offCentre(b))[0]
  )?.id;
}

function draw() {
  const { context } = surface(canvas);
  const { shown, area, scale } = fitted(canvas, state.marking?.mosaic ?? state.match.size);
  const { lens, ball } = frameData(state.frame) ?? {};
  const onScreen = (point) => shown(point && project(lens, point));
  context.rect(...area);
  context.clip();
  tags = [];
  if (lens && (state.pitchLines || state.marking) && !state.marking?.mosaic)
    stroke(
      context,
      state.match.pitch.lines.map((line) => line.map(onScreen)),
      "#46dcffc0",
      1,
    );
  if (state.marking) return drawMarks(context, shown, scale);

  const athletes = inView();
  const [lit, standing, tall] = [
    spotlit(athletes),
    ({ box }) => shown(feet(box)),
    ({ box }) => (box[3] - box[1]) * scale,
  ];
  if (lit.length)
    dimAround(
      context,
      area,
      lit.map((row) => [...standing(row), tall(row)]),
    );
  if (lens && state.selected && !lit.length)
    stroke(context, [trail(state.selected, state.frame, TRAIL_S).map(onScreen)], themeColour("chosen"), 2.5);
  drawLinesAndShapes(context, athletes, standing, (team) => [
    area[0] + area[2] / 2,
    area[1] + area[3] - (team === "A" ? 40 : 17),
  ]);
  for (const row of athletes) {
    const [[x, y], isChosen] = [standing(row), row.id === state.selected];
    const isNamed = isChosen || lit.includes(row);
    if (isNamed) ring(context, x, y, tall(row), isChosen ? themeColour("chosen") : "#fff");
    if (isNamed)
      tag(
        context,
        row.who.title,
        [x, y - tall(row) - 14],
        { colour: isChosen ? themeColour("chosen") : "#fff", ink: "#111" },
        12,
      );
    if (state.labels && (isNamed || !lit.length))
      tags.push({ id: row.id, area: tag(context, row.who.tag, [x, y + 12], row.who, area[2] < 600 ? 8 : 11) });
  }
  if (ball?.box && state.labels) {
    const [x, y] = shown([feet(ball.box)[0], ball.box[1]]);
    stroke(
      context,
      [
        [
          [x - 5, y - 12],
          [x, y - 5],
          [x + 5, y - 12],
        ],
      ],
      "#ffe128",
      3,
    );
  }
}

function ring(context, x, y, height, colour) {
  context.beginPath();
  context.ellipse(x, y, Math.max(0.42 * height, 9), Math.max(0.15 * height, 3), 0, -0.9, Math.PI + 0.9);
  paint(context, "#0000", colour, 3);
}

function dimAround(context, area, lights) {
  context.fillStyle = "#0007";
  context.fillRect(...area);
  context.globalCompositeOperation = "destination-out";
  for (const [x, y, height] of lights) {
    const light = context.createRadialGradient(x, y - height / 2, 0.8 * height, x, y - height / 2, 1.25 * height);
    light.addColorStop(0, "#000");
    light.addColorStop(1, "#0000");
    context.fillStyle = light;
    context.fillRect(x - 2 * height, y - 2 * height, 4 * height, 4 * height);
  }
  context.globalCompositeOperation = "source-over";
}

export function startStage() {
  canvas.addEventListener("click", (event) => state.marking || pick(athleteAt(event)));
  $("#stage").style.setProperty("--shape", state.match.size.join(" / "));
  watch(
    ["frame", "arrived", "match", "status", "selected", "labels", "pitchLines", "drawings", "reel", "marking"],
    draw,
  );
  watch(["loading"], () => ($("#loading").hidden = !state.loading));
  watch(["frame", "quality", "reel", "marking"], () => {
    const { clips, index } = state.reel ?? {};
    const camera = { [NO_CAMERA]: "No camera here, so no positions", [WEAK]: "Weak camera: check the pitch lines" }[
      state.quality[state.frame]
    ];
    $("#caption").textContent = clips
      ? `${index + 1} of ${clips.length} · ${clips[index].title}`
      : state.marking
        ? ""
        : (camera ?? "");
  });
  new ResizeObserver(draw).observe(canvas);
}
