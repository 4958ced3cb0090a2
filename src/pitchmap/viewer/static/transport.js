// The controls under the video.

import { $, minutes } from "./dom.js";
import { changeSpeed, step, toggle } from "./player.js";
import { matchClock, periodAt } from "./result.js";
import { state, update, watch } from "./store.js";
import { markSpan } from "./timeline.js";

const SWITCHES = { sound: "sound", labels: "labels", "pitch-lines": "pitchLines" };

export function startTransport() {
  $("#play").onclick = toggle;
  $("#back").onclick = () => step(-1);
  $("#forward").onclick = () => step(1);
  $("#slower").onclick = () => changeSpeed(-1);
  $("#faster").onclick = () => changeSpeed(1);
  $("#mark-start").onclick = () => markSpan("start");
  $("#mark-end").onclick = () => markSpan("end");
  for (const [id, key] of Object.entries(SWITCHES)) {
    $(`#${id}`).onclick = () => update({ [key]: !state[key] });
    watch([key], () => ($(`#${id}`).ariaPressed = state[key]));
  }
  $("#sound").hidden = !state.match.hasSound;
  watch(["playing", "speed"], () => {
    $("#play").ariaLabel = state.playing ? "Pause" : "Play";
    $("#play use").setAttribute("href", state.playing ? "#icon-pause" : "#icon-play");
    $("#speed").value = `${state.speed}×`;
  });
  watch(["frame", "match"], () => {
    const time = state.times[state.frame];
    const period = state.match.periods.indexOf(periodAt(time)) + 1;
    $("#time").textContent = `${minutes(time)} / ${minutes(state.times.at(-1))}`;
    $("#clock").textContent =
      `${matchClock(time) ? `Period ${period}, ${matchClock(time)}` : "Outside the periods"} · frame ${state.frame}`;
  });
}
