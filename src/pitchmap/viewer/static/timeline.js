// Periods, possession, events, camera trouble and the selected athlete's time on screen. It scrubs and zooms.

import { FONT, marker, stroke, surface, themeColour } from "./canvas.js";
import { $, clamp, minutes } from "./dom.js";
import { filteredEvents, isFiltered } from "./events.js";
import { seekTime } from "./player.js";
import { GOOD, WEAK, frameAt, now, teamOf, wholeSpan } from "./result.js";
import { state, update, watch } from "./store.js";

const TICKS_S = [1, 2, 5, 10, 30, 60, 120, 300, 600, 900, 1800];
const GUTTER = 20;
const LANE = { A: [19, 9], B: [29, 9], events: [41, 14], camera: [57, 3], presence: [62, 4] }; // top and height
const SHORTEST_S = 4;
const PX_A_CUT = 30;
const PX_AN_EVENT = 12;
const canvas = $("#timeline");
const background = document.createElement("canvas"); // all but the playhead, which moves far more often

const shownSpan = () => state.zoom ?? wholeSpan();
const pxPerSecond = () => (canvas.clientWidth - GUTTER) / (shownSpan()[1] - shownSpan()[0]);
const timeAt = (x) => shownSpan()[0] + (x - GUTTER) / pxPerSecond();
const xOf = (time) => GUTTER + (time - shownSpan()[0]) * pxPerSecond();

function showFrom(start, length) {
  const [first, last] = wholeSpan();
  const from = clamp(start, first, last - length);
  update({ zoom: length < last - first ? [from, from + length] : null });
}

// `about` stays where it is on the screen.
export function zoomBy(factor, about = now()) {
  const [start, end] = shownSpan();
  const length = Math.max((end - start) / factor, SHORTEST_S);
  showFrom(about - ((about - start) * length) / (end - start), length);
}

export function markSpan(edge) {
  const { start, end } = { ...state.span, [edge]: now() };
  const isBackward = start !== null && end !== null && end <= start;
  update({ span: isBackward ? { start: null, end: null, [edge]: now() } : { start, end } });
}

export const markedSpan = () =>
  state.span.start !== null && state.span.end !== null ? [state.span.start, state.span.end] : null;

function prepare() {
  const [{ context, width }, { times, match }] = [surface(background, canvas), state];
  const [[start, end], perSecond] = [shownSpan(), pxPerSecond()];
  const bar = (colour, from, to, [top, height], least = 0) => {
    const left = GUTTER + (Math.max(from, start) - start) * perSecond;
    context.fillStyle = colour;
    if (to >= start && from <= end)
      context.fillRect(left, top, Math.max((Math.min(to, end) - Math.max(from, start)) * perSecond, least), height);
  };
  for (const name of ["A", "B"]) {
    bar(themeColour("raised"), start, end, LANE[name]);
    match.periods.forEach((period) => bar(themeColour("lane"), period.start, period.end, LANE[name]));
    if (teamOf(name)) marker(context, [7, LANE[name][0] + 4.5], 4, name, teamOf(name).colour, "#fffa");
  }
  for (const [first, last, team] of state.play.possession)
    bar(teamOf("AB"[team])?.colour, times[first], times[last] ?? end, LANE["AB"[team]]);
  for (const [first, last, level] of cameraTrouble(frameAt(start), frameAt(end)))
    bar(themeColour(level === WEAK ? "warning" : "quiet"), times[first], times[last], LANE.camera, 0.5);
  for (const [first, last] of state.presence) bar(themeColour("chosen"), times[first], times[last], LANE.presence, 0.5);
  const cuts = match.cuts.map((frame) => times[frame]).filter((time) => time >= start && time <= end);
  if (cuts.length * PX_A_CUT < width)
    cuts.forEach((time) => bar(themeColour("quiet"), time, time, [LANE.camera[0] - 3, 6], 1));
  drawEvents(context, width, start, end);

  Object.assign(context, { font: `11px ${FONT}`, textAlign: "left", fillStyle: themeColour("quiet") });
  const tick = TICKS_S.find((seconds) => seconds * perSecond > 70) ?? 3600;
  for (let time = Math.ceil(start / tick) * tick; xOf(time) < width - 36; time += tick) {
    context.fillRect(xOf(time), 4, 1, 12);
    context.fillText(minutes(time), xOf(time) + 5, 9);
  }
}

function cameraTrouble(first, last) {
  const stretches = [];
  for (let frame = first; frame <= last; frame++) {
    const [level, latest] = [state.quality[frame], stretches.at(-1)];
    if (latest?.[1] === frame - 1 && latest[2] === level) latest[1] = frame;
    else if (level !== GOOD) stretches.push([frame, frame, level]);
  }
  return stretches;
}

// Shots and goals always; the others where they are asked for, or there is room.
function drawEvents(context, width, start, end) {
  const events = filteredEvents().filter(({ time }) => time >= start && time <= end);
  const [y, hasRoom] = [LANE.events[0] + LANE.events[1] / 2, events.length * PX_AN_EVENT < width];
  const size = ({ type }) => ({ goal: 6.5, shot: 4.5 })[type] ?? (hasRoom ? 3 : isFiltered() ? 1.5 : 0);
  for (const event of events.filter(size).sort((a, b) => size(a) - size(b))) {
    marker(
      context,
      [xOf(event.time), y],
      size(event),
      event.team,
      teamOf(event.team)?.colour ?? "#888",
      size(event) > 2 ? "#fffc" : "#0000",
    );
    if (event.type === "goal") marker(context, [xOf(event.time), y], 2.5, event.team, "#fff");
  }
}

function draw() {
  const { context, width, height } = surface(canvas);
  const { start, end } = state.span;
  context.drawImage(background, 0, 0, width, height);
  context.fillStyle = "#ffffff24";
  if (markedSpan()) context.fillRect(xOf(start), 16, xOf(end) - xOf(start), height - 16);
  for (const [time, side] of [
    [start, 5],
    [end, -5],
  ].filter(([own]) => own !== null)) {
    stroke(
      context,
      [
        [
          [xOf(time) + side, 16],
          [xOf(time), 16],
          [xOf(time), height - 1],
          [xOf(time) + side, height - 1],
        ],
      ],
      themeColour("accent"),
      2,
    );
  }
  const x = Math.min(xOf(now()), width - 1);
  if (x >= GUTTER - 1)
    stroke(
      context,
      [
        [
          [x, 1],
          [x, height],
        ],
      ],
      "#fff",
      2,
    );
  const [ariaValueMin, ariaValueMax] = wholeSpan().map(Math.round);
  Object.assign(canvas, { ariaValueMin, ariaValueMax, ariaValueNow: Math.round(now()), ariaValueText: minutes(now()) });
}

function wheel(event) {
  event.preventDefault();
  const [start, end] = shownSpan();
  const across = event.shiftKey
    ? event.deltaY || event.deltaX
    : Math.abs(event.deltaX) > Math.abs(event.deltaY) && event.deltaX;
  if (across) showFrom(start + across / pxPerSecond(), end - start);
  else zoomBy(1.004 ** -event.deltaY, timeAt(event.offsetX));
}

export function startTimeline() {
  const scrub = ({ offsetX }) => seekTime(clamp(timeAt(offsetX), ...shownSpan()));
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    scrub(event);
  };
  canvas.onpointermove = (event) => canvas.hasPointerCapture(event.pointerId) && scrub(event);
  canvas.addEventListener("wheel", wheel, { passive: false });
  $("#zoom-in").onclick = () => zoomBy(3);
  $("#zoom-out").onclick = () => zoomBy(1 / 3);
  watch(["target"], () => {
    const [start, end] = shownSpan();
    if (state.zoom && (state.times[state.target + 1] < start || now() > end))
      showFrom(now() - (end - start) / 5, end - start);
  });
  watch(["zoom"], () => ($("#zoom-out").disabled = !state.zoom));
  const layers = ["zoom", "match", "play", "filter", "presence"];
  watch(layers, prepare);
  watch([...layers, "target", "span"], draw);
  new ResizeObserver(() => draw(prepare())).observe(canvas);
}
