// Marking landmarks: in one frame, or in the mosaic of a whole club video. It has an undo and redo of its own.

import { get, post } from "./api.js";
import { disc, fitted, nearest, stroke, tag, themeColour } from "./canvas.js";
import { correct } from "./changes.js";
import { $, button, capitalised, clamp, confirmed, element, inWords, say, setOptions, showRows, span } from "./dom.js";
import { pause, seek } from "./player.js";
import { state, update, watch } from "./store.js";

const LEAST_MARKS = 4;
const GRAB_PX = 10;
const LOUPE = { side: 132, times: 4 };
const canvas = $("#overlay");

const set = (changes) => update({ marking: { ...state.marking, ...changes } });
const pictureSize = () => state.marking.mosaic ?? state.match.size;
const areInView = () => state.marking.mosaic || state.marking.frame === state.frame;
export const hasUnsavedMarks = () => Boolean(state.marking?.done.length);

// It starts from the saved marks, so that they can be adjusted.
export async function startMarking() {
  if (state.marking) return;
  pause();
  say("Getting the picture ready…", Infinity);
  const mosaic = await get("mosaic").finally(() => say(""));
  const saved = mosaic ?? state.match.marks;
  const frame = saved?.frame ?? state.target;
  update({
    marking: { mosaic: mosaic?.size, frame, points: saved?.points ?? {}, keypoint: null, done: [], undone: [] },
    selected: null,
    picking: null,
  });
  if (mosaic) $("#mosaic").src = `mosaic.jpg?${state.match.solved}`;
  else seek(frame);
}

export async function stopMarking() {
  if (!hasUnsavedMarks() || (await confirmed("These landmarks have not been applied.", "Discard them")))
    update({ marking: null });
}

function change(changes) {
  const { frame, points, done } = state.marking;
  set({ ...changes, done: [...done, { frame, points }], undone: [] });
}

export function travelInMarks(from, to) {
  const { frame, points, [from]: steps, [to]: others } = state.marking;
  if (steps.length) set({ ...steps.at(-1), [from]: steps.slice(0, -1), [to]: [...others, { frame, points }] });
}

export const chooseKeypoint = (keypoint) => keypoint && set({ keypoint });

const within = (pixel) => pixel.map((value, axis) => clamp(value, 0, pictureSize()[axis]));
const withPoint = (pixel) => ({ ...state.marking.points, [state.marking.keypoint]: within(pixel) });

async function place(pixel) {
  const { keypoint, points } = state.marking;
  if (!keypoint) return say("First choose the point, on the map or in the list.");
  if (areInView() || !Object.keys(points).length) return change({ points: withPoint(pixel), frame: state.frame });
  if (
    await confirmed(`The other marks are in frame ${state.marking.frame}, and all must be in one.`, "Start again here")
  ) {
    change({ points: { [keypoint]: within(pixel) }, frame: state.frame });
  }
}

// Whether there is a mark to move.
export function nudge(across, down) {
  const pixel = state.marking?.points[state.marking.keypoint];
  if (pixel) change({ points: withPoint([pixel[0] + across, pixel[1] + down]) });
  return Boolean(pixel);
}

export function removeMark(name = state.marking?.keypoint) {
  if (!state.marking?.points[name]) return;
  const { [name]: _, ...points } = state.marking.points;
  change({ points, keypoint: null });
}

async function apply() {
  const { mosaic, frame, points } = state.marking;
  const value = mosaic ? await post("mosaic/marks", { points }) : { frame, points };
  if ((await correct("landmarks", [{ action: "landmarks", value }])).isSaved)
    update({ marking: null, pitchLines: true });
}

export function drawMarks(context, shown, scale) {
  const { points, keypoint, pointer, mosaic } = state.marking;
  Object.entries(areInView() ? points : {}).forEach(([name, pixel], index) => {
    const [[x, y], colour] = [shown(pixel), themeColour(name === keypoint ? "chosen" : "warning")];
    disc(context, [x, y], 4, colour, "#000");
    tag(context, name === keypoint ? `${index + 1} ${inWords(name)}` : `${index + 1}`, [x, y + (y > 40 ? -17 : 17)], {
      colour,
      ink: "#111",
    });
  });
  const pixel = pointer ?? points[keypoint];
  if (pixel) drawLoupe(context, mosaic ? $("#mosaic") : $("video"), pixel, shown, scale);
}

function drawLoupe(context, picture, pixel, shown, scale) {
  const own = (picture.videoWidth ?? picture.naturalWidth) / pictureSize()[0]; // converted video is smaller than its source
  const [[left, top], [x, y]] = [shown([0, 0]), shown(pixel)];
  const [side, times] = [Math.min(LOUPE.side, canvas.clientHeight / 3), LOUPE.times];
  const corner =
    x - left < 2 * side && y - top < 2 * side ? [shown(pictureSize())[0] - side - 8, top + 8] : [left + 8, top + 8];
  const [reach, middle] = [(side / times / scale) * own, corner.map((edge) => edge + side / 2)];
  if (!own) return;
  context.drawImage(
    picture,
    pixel[0] * own - reach / 2,
    pixel[1] * own - reach / 2,
    reach,
    reach,
    ...corner,
    side,
    side,
  );
  stroke(
    context,
    [
      [
        [middle[0] - 9, middle[1]],
        [middle[0] + 9, middle[1]],
      ],
      [
        [middle[0], middle[1] - 9],
        [middle[0], middle[1] + 9],
      ],
    ],
    themeColour("chosen"),
    1,
  );
  context.strokeRect(...corner, side, side);
}

// A press near a mark takes hold of it, unless a new point is waiting to be placed.
function press(event) {
  if (!state.marking) return;
  const [{ under, scale }, { points, keypoint }] = [fitted(canvas, pictureSize()), state.marking];
  const isPlacing = keypoint && !points[keypoint];
  const held =
    !isPlacing && areInView() && nearest(Object.keys(points), (name) => points[name], under(event), GRAB_PX / scale);
  canvas.setPointerCapture(event.pointerId);
  if (held) change({ keypoint: held });
  else place(under(event));
}

function move(event) {
  if (!state.marking) return;
  const pointer = fitted(canvas, pictureSize()).under(event);
  const isDragging = canvas.hasPointerCapture(event.pointerId) && areInView() && state.marking.keypoint;
  set(isDragging ? { pointer, points: withPoint(pointer) } : { pointer });
}

function show() {
  const { marking } = state;
  document.body.classList.toggle("marking", Boolean(marking));
  $("#mosaic").hidden = !marking?.mosaic;
  if (!marking) return;
  const [names, { keypoint }] = [Object.keys(marking.points), marking];
  const isPlacing = keypoint && !marking.points[keypoint];
  setOptions(
    $("#keypoint"),
    [
      ["", "Choose a point…"],
      ...Object.keys(state.match.pitch.keypoints).map((name) => [name, capitalised(inWords(name))]),
    ],
    keypoint ?? "",
  );
  $("#marking-step").textContent = isPlacing
    ? `Now click the ${inWords(keypoint)} in the picture.`
    : "Click a point on the map, then the same point in the picture. Four or more are needed, well spread. Drag a mark, or use the arrow keys, to adjust it.";
  $("#place").disabled = !isPlacing;
  $("#apply-marks").disabled = names.length < LEAST_MARKS || !hasUnsavedMarks();
  showRows(
    $("#marks"),
    names,
    (name) => name,
    makeRow,
    (row, name, index) => {
      row.ariaCurrent = name === keypoint;
      $(".figure", row).textContent = index + 1;
    },
  );
}

function makeRow(name) {
  const choose = () => {
    chooseKeypoint(name);
    if (!areInView()) seek(state.marking.frame);
  };
  const removal = button("×", () => removeMark(name), { className: "icon", ariaLabel: `Remove the ${inWords(name)}` });
  return element(
    "div",
    { className: "row" },
    span("figure"),
    button(capitalised(inWords(name)), choose, { className: "plain grow" }),
    removal,
  );
}

export function startLandmarks() {
  Object.assign(canvas, {
    onpointerdown: press,
    onpointermove: move,
    onpointerleave: () => state.marking && set({ pointer: null }),
  });
  $("#keypoint").onchange = () => chooseKeypoint($("#keypoint").value);
  $("#place").onclick = () => place(pictureSize().map((side) => side / 2));
  $("#apply-marks").onclick = apply;
  $("#cancel-marks").onclick = stopMarking;
  watch(["marking"], show);
}
