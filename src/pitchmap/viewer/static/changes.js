// Every change to the match, one at a time and in order, with this tab's own undo and redo.

import { complain, post } from "./api.js";
import { confirmed, say } from "./dom.js";
import { state, update } from "./store.js";
import { refresh } from "./sync.js";

const STEPS_KEPT = 200;
let queue = Promise.resolve();

// Resolves to { isSaved, problem }. With neither, the user has said no to a question.
function inTurn(change) {
  const { solved } = state.match;
  update({ saving: state.saving + 1 });
  queue = queue.then(async () => {
    try {
      if (solved !== state.match.solved) throw new Error("The match has been worked out anew, so nothing was saved.");
      const isSaved = await change();
      await refresh({ isOwnChange: true }).catch(complain);
      return { isSaved };
    } catch (error) {
      say(error.isOffline ? "Not saved: pitchmap is not running." : error.message);
      if (error.outOfDate) await refresh().catch(complain);
      return { problem: error.message };
    } finally {
      update({ saving: state.saving - 1 });
    }
  });
  return queue;
}

// Landmarks and line-ups change how the video is read.
async function patiently(path, body) {
  const isSlow = [body.requests, body.add, body.remove]
    .flat()
    .some((one) => ["landmarks", "team a"].includes(one?.action));
  if (isSlow) say("Working the match out again. A half takes a few minutes.", Infinity);
  try {
    return await post(path, body);
  } finally {
    if (isSlow) say("");
  }
}

function record(step) {
  update({ history: { done: [...state.history.done, step].slice(-STEPS_KEPT), undone: [] } });
  return true;
}

// The version is the one that the user saw, also when a question comes between.
export const correct = (label, requests, { consented = false } = {}) =>
  inTurn(async () => {
    const [asked, { question }] = [{ version: state.match.version, requests }, state];
    const added = await patiently("correct", { ...asked, consented }).catch(async (error) => {
      if (!error.needsConsent) throw error;
      return (await confirmed(error.message)) && patiently("correct", { ...asked, consented: true });
    });
    return added && record({ label, added, removed: [], question });
  });

export const removeCorrections = (label, removed) =>
  inTurn(async () => {
    await carryOut({ added: [], removed });
    return record({ label, added: [], removed });
  });

export const changePlaylist = (label, changed) =>
  inTurn(async () => {
    const step = { label, before: state.playlist.clips, after: changed(state.playlist.clips) };
    await carryOut(step);
    return record(step);
  });

function carryOut({ added, removed, before, after }) {
  if (!after) return patiently("revise", { version: state.match.version, add: added, remove: removed });
  const outline = (clips) => JSON.stringify(clips.map(({ start, end, title }) => [start, end, title]));
  if (outline(before) !== outline(state.playlist.clips))
    throw new Error("The playlist has been changed elsewhere since.");
  return post("playlist", { version: state.playlist.version, clips: after });
}

const reversed = ({ label, added, removed, before, after }) => ({
  label,
  added: removed,
  removed: added,
  before: after,
  after: before,
});

// A step that can no longer be taken is dropped, so that it does not block those behind it.
function travel(from, to) {
  return inTurn(async () => {
    const step = state.history[from].at(-1) ?? (from === "done" && (await earlierStep()));
    if (!step) return false;
    const rest = { ...state.history, [from]: state.history[from].slice(0, -1) };
    try {
      await carryOut(from === "done" ? reversed(step) : step);
    } catch (error) {
      if (!error.isOffline && !error.outOfDate) update({ history: rest });
      throw error;
    }
    update({ history: { ...rest, [to]: [...rest[to], step] } });
    await refresh({ isOwnChange: true });
    update({ question: step.question ?? null }); // an answer that is undone is asked for again
    say(`${from === "done" ? "Undone" : "Redone"}: ${step.label}`, 3);
    return true;
  });
}

async function earlierStep() {
  const last = state.match.lastCorrection;
  const isWanted = last && (await confirmed(`Undo ${last.says}? It was made earlier, or in another tab.`, "Undo it"));
  return isWanted && { label: last.correction.action, added: [last.correction], removed: [] };
}

export const undo = () => travel("done", "undone");
export const redo = () => travel("undone", "done");
