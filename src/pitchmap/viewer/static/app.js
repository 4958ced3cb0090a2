// What the user does, and what is drawn in answer.

import { neighbour, showChosen, showList } from "./identities.js";
import { Minimap } from "./minimap.js";
import { Overlay } from "./overlay.js";
import { $, element, minutes, say } from "./page.js";
import { Player } from "./player.js";
import { NO_CAMERA, Result, WEAK, ask } from "./result.js";
import { Timeline } from "./timeline.js";

addEventListener("unhandledrejection", ({ reason }) => say(reason.message));
const result = new Result(draw);
await result.load();

const video = $("video");
const overlay = new Overlay($("#overlay"), result);
const minimap = new Minimap($("#minimap"), result);
const player = new Player(video, result, draw, (error) => say(error.message, Infinity));
const timeline = new Timeline($("#timeline"), result, seek);
const state = { chosen: null, presence: [], heatmap: null, merging: false, marks: null, keypoint: null, edits: 0 };

function seek(frame) {
  player.seek(frame);
  timeline.draw(player.target);
}

function draw() {
  const { frame } = player;
  const [time, period] = [result.times[frame], result.periodAt(result.times[frame])];
  const heatmap = state.chosen && `heatmap/${state.chosen.id}/${period.left_team}?${state.edits}`;
  if (heatmap !== (state.heatmap?.getAttribute("src") ?? null)) state.heatmap = heatmap && element("img", { src: heatmap, onload: draw });
  result.frame(frame + result.blockFrames);
  overlay.draw(frame, { ...state, lines: $("#lines").checked });
  minimap.draw(frame, state);
  timeline.draw(player.target);
  const inPlay = time >= period.start && time < period.end;
  $("#time").value = `${minutes(time)} / ${minutes(result.times[result.lastFrame])}`;
  $("#clock").value = `frame ${frame} · ${inPlay ? `match clock ${minutes(period.clock + time - period.start)}` : "outside the periods"}`;
  $("#camera-note").textContent = { [NO_CAMERA]: "No camera, so no positions", [WEAK]: "Weak camera: check the lines" }[result.quality[frame]] ?? "";
}

function showResult() {
  document.title = `${result.files.join(", ")} · pitchmap`;
  $("#teams").replaceChildren(
    ...result.teams.map(({ colour, label }) => element("span", {}, element("i", { style: { background: colour } }), label)),
    element("span", { className: "quiet" }, result.files.join(", ")),
  );
  $("#warnings").replaceChildren(...result.warnings.map((text) => element("p", {}, text)));
  Object.assign($("#undo"), { disabled: !result.corrections.length, textContent: `Undo ${result.corrections.at(-1) ?? ""}` });
  $("#swap-lineups").hidden = !result.lineups.length;
  showList(result, pickFromList);
  return choose(state.chosen?.id);
}

async function choose(id) {
  const chosen = result.byId.get(id) ?? null;
  Object.assign(state, { chosen, merging: false });
  $("#merge").ariaPressed = false;
  showChosen(chosen, result);
  const presence = chosen ? await (await ask(`presence/${id}`)).json() : [];
  if (state.chosen !== chosen) return;
  timeline.prepare((state.presence = presence));
  draw();
}

function pick(id) {
  document.activeElement.blur();
  return state.merging && id ? correct("merge", id) : choose(id);
}

async function pickFromList(id) {
  const wasMerging = state.merging;
  await pick(id);
  if (wasMerging || !state.presence.length || state.presence.some(([first, last]) => first <= player.target && player.target <= last)) return;
  const [first, last] = state.presence.toSorted((a, b) => b[1] - b[0] - (a[1] - a[0]))[0];
  seek((first + last) >> 1);
}

// One at a time and in order, so that Undo takes back what the user did last.
let changing = Promise.resolve();
function change(path, body) {
  changing = changing.then(async () => {
    document.body.classList.add("busy");
    const slow = setTimeout(() => say("Working the result out again. A half takes a few minutes.", Infinity), 1500);
    const problem = await ask(path, body).then(() => "", (error) => error.message);
    clearTimeout(slow);
    say(problem);
    state.edits++;
    await result.load().then(showResult, (error) => say(error.message));
    document.body.classList.remove("busy");
    return !problem;
  });
  return changing;
}

const correct = (action, value) => change("correct", { action, id: state.chosen?.id, value });

function mark(marks, keypoint = null) {
  Object.assign(state, { marks, keypoint });
  const count = Object.keys(marks ?? {}).length;
  $("#marking").hidden = !marks;
  $("#apply-marks").disabled = count < 4;
  $("#marking-step").textContent = keypoint
    ? `Now click the ${keypoint.replaceAll("_", " ")} in the video.`
    : `${count} marked. Click a point on the map, then the same point in the video. Four or more, well spread, are needed.`;
  draw();
}

function changeSpeed(step) {
  $("#speed").selectedIndex = Math.max(0, Math.min($("#speed").selectedIndex + step, $("#speed").length - 1));
  video.playbackRate = $("#speed").value;
}

const CLICKS = {
  play: () => player.toggle(),
  back: () => player.step(-1),
  forward: () => player.step(1),
  lines: draw,
  sound: () => (video.muted = !$("#sound").checked),
  undo: () => change("undo", {}),
  "swap-sides": () => correct("swap sides"),
  "swap-lineups": () => correct("team a", [...result.lineups, "the opponents"].find((name) => name !== result.teams[0]?.label)),
  split: () => correct("split", result.times[player.frame].toFixed(4)),
  delete: () => correct("delete"),
  merge: () => {
    $("#merge").ariaPressed = state.merging = !state.merging;
    if (state.merging) say("Click the other identity: in the video, on the map or in the list.");
  },
  mark: () => {
    video.pause();
    mark({});
    choose();
  },
  "cancel-marks": () => mark(null),
  "apply-marks": async () => (await correct("landmarks", { frame: player.frame, points: state.marks })) && mark(null),
  minimap: (event) => (state.marks ? mark(state.marks, minimap.keypointAt(event)) : pick(minimap.athleteAt(event, player.frame))),
  overlay: (event) => {
    if (!state.marks) pick(overlay.athleteAt(event, player.frame));
    else if (state.keypoint) mark({ ...state.marks, [state.keypoint]: overlay.pixelAt(event) });
  },
};

const KEYS = {
  " ": CLICKS.play,
  ",": CLICKS.back,
  ".": CLICKS.forward,
  "-": () => changeSpeed(-1),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  ArrowLeft: () => player.skip(-5),
  ArrowRight: () => player.skip(5),
  ArrowUp: () => pickFromList(neighbour(state.chosen, -1)),
  ArrowDown: () => pickFromList(neighbour(state.chosen, 1)),
  Home: () => seek(0),
  End: () => seek(result.lastFrame),
  Escape: () => {
    mark(null);
    choose();
  },
};

for (const [id, action] of Object.entries(CLICKS)) $(`#${id}`).addEventListener("click", action);
addEventListener("keydown", (event) => {
  if (event.target.matches("input:not([type=checkbox]), select") || event.altKey) return;
  const action = event.ctrlKey || event.metaKey ? event.key === "z" && CLICKS.undo : KEYS[event.key];
  if (!action) return;
  event.preventDefault();
  action();
});
addEventListener("submit", (event) => event.preventDefault());
$("#editor").onchange = ({ target }) => {
  target.blur();
  correct(target.name, target.value.trim() || null);
};
$("#filter").oninput = () => showList(result, pickFromList);
$("#speed").onchange = () => changeSpeed(0);
$("#sound").parentElement.hidden = !result.playable;
video.onplay = video.onpause = () => ($("#play").textContent = video.paused ? "Play" : "Pause");
new ResizeObserver(() => {
  timeline.prepare(state.presence);
  draw();
}).observe($("#screen"));
await showResult();
