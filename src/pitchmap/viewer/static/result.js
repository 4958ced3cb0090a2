// The result, fetched a few seconds at a time.

const BLOCKS_KEPT = 40;
export const BALL = 0;
export const [NO_CAMERA, WEAK, GOOD] = [0, 1, 2];

export async function ask(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const answer = await fetch(path, body && post).catch(() => {
    throw new Error("The viewer has been closed. Run pitchmap view again.");
  });
  if (!answer.ok) throw new Error((await answer.json().catch(() => ({}))).error ?? answer.statusText);
  return answer;
}

export class Result {
  #blocks = new Map();

  constructor(onBlock) {
    this.onBlock = onBlock;
  }

  async load() {
    const [match, times, quality] = await Promise.all(["match", "times", "quality"].map((path) => ask(path)));
    const loaded = await Promise.all([match.json(), times.arrayBuffer(), quality.arrayBuffer()]);
    Object.assign(this, loaded[0], { times: new Float64Array(loaded[1]), quality: new Uint8Array(loaded[2]) });
    this.byId = new Map(this.identities.map((who) => [who.id, who]));
    this.lastFrame = this.times.length - 1;
    this.#blocks = new Map();
  }

  // The frame on screen at a time. Browsers round timestamps, so it may be a little early.
  frameAt(time) {
    let [low, high] = [this.firstFrame, this.lastFrame];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.times[middle] <= time + 0.002) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  periodAt(time) {
    return this.periods.findLast((period) => period.start <= time) ?? this.periods[0];
  }

  // Undefined until it has arrived.
  frame(index) {
    if (index < 0 || index > this.lastFrame) return undefined;
    const [number, blocks] = [Math.floor(index / this.blockFrames), this.#blocks];
    if (!blocks.has(number)) {
      blocks.set(number, null);
      if (blocks.size > BLOCKS_KEPT) blocks.delete(blocks.keys().next().value);
      ask(`frames/${number}`).then(async (answer) => {
        blocks.set(number, await answer.json());
        this.onBlock();
      });
    }
    return blocks.get(number)?.[index % this.blockFrames];
  }

  // One athlete's positions up to a frame; null where they were not seen.
  trail(id, frame, seconds) {
    const first = this.frameAt(this.times[frame] - seconds);
    const rowIn = (index) => this.frame(index)?.rows.find((row) => row[0] === id);
    return Array.from({ length: frame - first + 1 }, (_, step) => rowIn(first + step)?.slice(1, 3) ?? null);
  }
}
