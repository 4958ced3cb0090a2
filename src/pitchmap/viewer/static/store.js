// All of the page's state. Actions change it with `update`, and each view redraws when the parts that it watches do.

export const state = {
  // The server's, as of `match.version`.
  match: null,
  people: new Map(), // its identities, by id
  times: null, // of each frame
  quality: null, // of each frame's camera
  play: { events: [], possession: [], questions: [], questionCount: 0 },
  playlist: { version: null, clips: [] },
  status: {},
  arrived: 0, // counts blocks of frames and pictures, so that the canvases redraw

  // Watching.
  frame: 0, // that is shown
  target: 0, // that is about to be
  playing: false,
  loading: false,
  speed: 1,
  sound: false,
  labels: true,
  pitchLines: false,
  zoom: null, // the seconds from and to which the timeline shows
  span: { start: null, end: null }, // marked on it
  reel: null, // { clips, index } while they play one after another

  // Choosing.
  tab: "players",
  selected: null, // an id
  presence: [],
  picking: null, // { purpose, hint, onPick } while the next athlete who is clicked serves something else
  find: "",
  filter: { type: "", team: "", player: "", zone: "" },
  event: null,
  question: null, // its key
  postponed: [], // keys of questions
  drawings: [],

  // Changing.
  drafts: {}, // { value, problem } by key: typed, and not saved
  saving: 0,
  history: { done: [], undone: [] },
  marking: null,
};

globalThis.pitchmapState = state; // for the browser's console, and for tests

const watchers = [];
let changed = new Set();

export function update(changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (state[key] === value) continue;
    if (!changed.size) queueMicrotask(redraw);
    changed.add(key);
    state[key] = value;
  }
}

export function watch(keys, view) {
  watchers.push({ keys, view });
  view();
}

function redraw() {
  const keys = changed;
  changed = new Set();
  for (const { view } of watchers.filter((watcher) => watcher.keys.some((key) => keys.has(key)))) {
    try {
      view();
    } catch (error) {
      reportError(error); // and the other views go on
    }
  }
}

export const noteArrival = () => update({ arrived: state.arrived + 1 });
