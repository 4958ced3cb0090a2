// Reading the match: times, people, and frames, which are fetched two seconds at a time.

import { complain, get } from "./api.js";
import { capitalised, inWords, minutes } from "./dom.js";
import { noteArrival, state } from "./store.js";

export const BALL = 0;
export const [NO_CAMERA, WEAK, GOOD] = [0, 1, 2];
export const BRIEF_S = 1;
const BLOCKS_KEPT = 100;
const MOST_PENDING = 3; // a drag passes many blocks that it does not need
const ROUNDED_S = 0.002; // browsers round timestamps, so they may be a little early

export const lastFrame = () => state.times.length - 1;
export const now = () => state.times[state.target];
export const wholeSpan = () => [
  state.times[state.match.firstFrame],
  Math.max(state.times.at(-1), state.times[state.match.firstFrame] + 0.01),
];
export const teamOf = (name) => state.match.teams.find((team) => team.name === name);
export const periodAt = (time) =>
  state.match.periods.findLast((period) => period.start <= time + ROUNDED_S) ?? state.match.periods[0];
export const selected = () => state.people.get(state.selected);
export const playerOf = (id) => state.people.get(id)?.player;

export function frameAt(time) {
  let [low, high] = [state.match.firstFrame, lastFrame()];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (state.times[middle] <= time + ROUNDED_S) low = middle;
    else high = middle - 1;
  }
  return low;
}

// Null outside the periods.
export function matchClock(time) {
  const { start, end, clock } = periodAt(time);
  return time + ROUNDED_S >= start && time < end ? minutes(clock + time + ROUNDED_S - start) : null;
}

export const clockOrTime = (time) => matchClock(time) ?? minutes(time);

export function caption({ type, restart, track_id, to_track_id }) {
  const names = [track_id, to_track_id].map((id) => state.people.get(id)?.title);
  return {
    what: capitalised(inWords(type === "pass" && restart ? restart : type)),
    who: names[0] ? names.filter(Boolean).join(" to ") : "",
  };
}

const blocks = new Map();
const pending = new Set();

// A block of an earlier version stands in until the new one has come. Undefined while there is neither.
export function frameData(index) {
  if (index < 0 || index > lastFrame()) return undefined;
  const { blockFrames, version, solved } = state.match;
  const number = Math.floor(index / blockFrames);
  const [block, edition] = [blocks.get(number), `${version} ${state.status.findings}`];
  if (block?.edition !== edition && !pending.has(number) && pending.size < MOST_PENDING)
    fetchBlock(number, edition, solved);
  return block?.solved === solved ? block.frames[index % blockFrames] : undefined;
}

async function fetchBlock(number, edition, solved) {
  pending.add(number);
  try {
    const { version, frames } = await get(`frames/${number}`);
    blocks.delete(number);
    blocks.set(number, { edition, solved, frames: version.startsWith(solved) ? frames.map(unpacked) : [] });
    if (blocks.size > BLOCKS_KEPT) blocks.delete(blocks.keys().next().value);
    noteArrival();
  } catch (error) {
    complain(error);
  } finally {
    pending.delete(number);
  }
}

function unpacked({ rows, estimates, lens, view }) {
  const every = rows.map(([id, x, y, left, top, right, bottom, height, isEstimate]) => ({
    id,
    xy: x === null ? null : [x, y],
    box: left === null ? null : [left, top, right, bottom],
    height,
    isEstimate: Boolean(isEstimate),
  }));
  const unseen = estimates
    .filter(([id]) => !every.some((row) => row.id === id))
    .map(([id, ...xy]) => ({ id, xy, isEstimate: true }));
  return {
    athletes: [...unseen, ...every.filter(({ id }) => id !== BALL)],
    ball: every.find(({ id }) => id === BALL),
    lens,
    view,
  };
}

// With who each is. Somebody whom this page does not know yet is left out.
export const athletesAt = (frame) =>
  (frameData(frame)?.athletes ?? []).map((row) => ({ ...row, who: state.people.get(row.id) })).filter(({ who }) => who);

// One athlete's positions up to a frame; null where they were not seen.
export function trail(id, frame, seconds) {
  const first = frameAt(state.times[frame] - seconds);
  const seenIn = (index) => frameData(index)?.athletes.find((row) => row.id === id && !row.isEstimate)?.xy ?? null;
  return Array.from({ length: frame - first + 1 }, (_, step) => seenIn(first + step));
}
