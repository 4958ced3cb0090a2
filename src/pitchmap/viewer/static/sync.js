// Keeping the state as the server has it, whoever changes the match.

import { get, send } from "./api.js";
import { say } from "./dom.js";
import { state, update } from "./store.js";

let queue = Promise.resolve();

// One at a time, so that an older answer never replaces a newer.
export function refresh({ isOwnChange = false } = {}) {
  const turn = queue.then(() => catchUp(isOwnChange));
  queue = turn.catch(() => {});
  return turn;
}

async function catchUp(isOwnChange) {
  const status = await get("status");
  if (status.version !== state.match?.version) await loadMatch(isOwnChange);
  const edition = `${state.match.version} ${status.findings}`;
  if (JSON.stringify(status) !== JSON.stringify(state.status)) update({ status });
  if (edition !== state.play.edition) update({ play: { ...(await get("play")), edition } });
  if (status.playlist !== state.playlist.version || state.playlist.of !== state.match.version) {
    update({ playlist: { ...(await get("playlist")), of: state.match.version } });
  }
}

export async function loadMatch(isOwnChange = false) {
  const [match, before] = [await get("match"), state.match];
  const people = new Map(match.identities.map((who) => [who.id, who]));
  const isSolvedAnew = match.solved !== before?.solved;
  const frames = isSolvedAnew ? await loadTimes() : {};
  if (before && isSolvedAnew && (frames.times.length !== state.times.length || match.video !== before.video))
    location.reload();
  // After a change from elsewhere, an id may be somebody else's.
  const isSame =
    people.has(state.selected) &&
    (isOwnChange || people.get(state.selected).seen === state.people.get(state.selected)?.seen);
  update({ match, people, ...frames, ...(isSame ? {} : { selected: null, picking: null }) });
  if (before && isSolvedAnew) forgetIds();
}

async function loadTimes() {
  const bytes = await (await send("times")).arrayBuffer();
  const count = bytes.byteLength / 9;
  return { times: new Float64Array(bytes, 0, count), quality: new Uint8Array(bytes, 8 * count) };
}

function forgetIds() {
  const typed = Object.values(state.drafts).map(({ value }) => `“${value}”`);
  if (typed.length)
    say(`The match has been worked out anew, so ${typed.join(", ")} could not be saved: type it again.`, Infinity);
  update({ selected: null, picking: null, drawings: [], drafts: {}, event: null, reel: null });
}
