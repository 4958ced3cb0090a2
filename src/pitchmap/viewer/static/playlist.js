// The playlist, and its export as one video.

import { complain, post } from "./api.js";
import { changePlaylist } from "./changes.js";
import { $, button, clamp, counted, element, minutes, say, showRows } from "./dom.js";
import { finishedDrawings } from "./drawings.js";
import { showEntry } from "./entries.js";
import { playClips } from "./player.js";
import { clockOrTime, now, wholeSpan } from "./result.js";
import { state, update, watch } from "./store.js";
import { refresh } from "./sync.js";
import { markedSpan } from "./timeline.js";

const AROUND_S = [-4, 6]; // the playhead, where no stretch is marked

export async function addClips(clips) {
  const { isSaved } = await changePlaylist(`${counted(clips.length, "clip")} added`, (own) => [...own, ...clips]);
  if (isSaved) say(`${counted(clips.length, "clip")} added to the playlist`, 3);
}

export function addThisMoment() {
  const [start, end] = markedSpan() ?? AROUND_S.map((offset) => clamp(now() + offset, ...wholeSpan()));
  addClips([{ start, end, title: clockOrTime(start), drawings: finishedDrawings() }]);
  update({ span: { start: null, end: null } });
}

function makeRow() {
  const action = (name, label, text) => button(text, null, { name, ariaLabel: label, title: label, className: "icon" });
  return element(
    "div",
    { className: "row clip" },
    action("play", "Play this clip", "▸"),
    element("input", { ariaLabel: "Title", maxLength: 200, className: "grow" }),
    element("span", { className: "quiet figure" }),
    action("redraw", "Give it the drawings, and the In and Out, that are set now", "✎"),
    action("earlier", "Move up", "↑"),
    action("remove", "Remove", "×"),
  );
}

// Changes wait their turn, so each finds its clip again by its times.
function fillRow(row, clip, index) {
  const isIt = ({ start, end }) => start === clip.start && end === clip.end;
  const change = (label, changed) =>
    changePlaylist(label, (clips) => {
      const place = clips[index] && isIt(clips[index]) ? index : clips.findIndex(isIt);
      if (place < 0) throw new Error("That clip is no longer in the playlist.");
      return changed(clips, place);
    });
  const edit = (label, changes) => change(label, (clips, place) => clips.with(place, { ...clips[place], ...changes }));
  showEntry($("input", row), `title ${row.dataset.key}`, clip.title, (title) => edit("title", { title }));
  row.ariaCurrent = state.reel?.clips[state.reel.index] === clip;
  $(".figure", row).textContent = minutes(Math.ceil(clip.end - clip.start));
  $("[name=play]", row).onclick = () => playClips([clip]);
  $("[name=redraw]", row).onclick = () =>
    edit("drawings", { drawings: finishedDrawings(), ...(markedSpan() && state.span) });
  $("[name=remove]", row).onclick = () => change("removed clip", (clips, place) => clips.toSpliced(place, 1));
  $("[name=earlier]", row).onclick = () =>
    change("moved clip", (clips, place) =>
      clips.toSpliced(place, 1).toSpliced(Math.max(place - 1, 0), 0, clips[place]),
    );
}

function show() {
  const [{ clips }, made] = [state.playlist, state.status.export];
  const isExporting = Boolean(made && !made.ready && !made.problem);
  const twinsBefore = (clip, index) => clips.slice(0, index).filter(({ start }) => start === clip.start).length;
  $("#playlist-count").textContent = clips.length || "";
  if (state.tab !== "playlist") return;
  showRows($("#clips"), clips, (clip, index) => `${clip.start} ${twinsBefore(clip, index)}`, makeRow, fillRow);
  $("#no-clips").hidden = clips.length > 0;
  $("#playlist-length").textContent =
    `${counted(clips.length, "clip")} · ${minutes(clips.reduce((sum, { start, end }) => sum + end - start, 0))}`;
  $("#play-clips").disabled = $("#clear-clips").disabled = !clips.length;
  Object.assign($("#export"), { hidden: !state.match.video, disabled: !clips.length || isExporting });
  $("#exporting").hidden = !isExporting;
  $("#exporting progress").value = made?.share ?? 0;
  $("#download").hidden = !made?.ready;
  $("#export-problem").textContent = made?.problem ?? "";
}

export function startPlaylist() {
  const ask = (path) => () => post(path).then(() => refresh(), complain);
  $("#add-clip").onclick = addThisMoment;
  $("#play-clips").onclick = () => playClips(state.playlist.clips);
  $("#clear-clips").onclick = () => changePlaylist("emptied playlist", () => []);
  $("#export").onclick = ask("export");
  $("#stop-export").onclick = ask("export/stop");
  watch(["playlist", "status", "tab", "drafts", "reel"], show);
}
