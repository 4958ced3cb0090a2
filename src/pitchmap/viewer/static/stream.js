// Video that the server converts, fetched a chunk at a time around where the user is.

import { complain, send } from "./api.js";
import { lastFrame, now } from "./result.js";
import { state } from "./store.js";

const CHUNKS_AHEAD = 4;
const KEPT_S = 30;
const SETTLED_MS = 80; // a drag asks for no video until it slows down

const once = (target, name) => new Promise((resolve) => target.addEventListener(name, resolve, { once: true }));
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Stream {
  #source = new MediaSource();
  #buffer = null;
  #movedAt = 0;
  #fetched = new Set(); // since the last move, so that a chunk with nothing decodable is asked for once

  constructor(video, onChunk) {
    video.src = URL.createObjectURL(this.#source);
    this.#keepFilled(onChunk);
  }

  has(time) {
    const ranges = this.#buffer?.buffered ?? { length: 0 };
    return Array.from(
      { length: ranges.length },
      (_, i) => ranges.start(i) <= time + 0.002 && time < ranges.end(i),
    ).includes(true);
  }

  moved() {
    this.#movedAt = performance.now();
    this.#fetched.clear();
  }

  async #keepFilled(onChunk) {
    await once(this.#source, "sourceopen");
    this.#buffer = this.#source.addSourceBuffer('video/mp4; codecs="avc1.640028"');
    this.#source.duration = state.times.at(-1) + 0.05;
    for (;;) {
      const number = this.#missingChunk();
      if (number === undefined || performance.now() < this.#movedAt + SETTLED_MS) await wait(20);
      else await this.#append(number).then(onChunk, (error) => wait(1000, complain(error)));
    }
  }

  #missingChunk() {
    const { chunkFrames } = state.match;
    const here = Math.floor(state.target / chunkFrames);
    const hasChunk = (number) =>
      [0, chunkFrames - 2].every((step) => this.has(state.times[Math.min(number * chunkFrames + step, lastFrame())]));
    const ahead = Array.from({ length: CHUNKS_AHEAD * Math.max(state.speed, 1) }, (_, step) => here + step);
    return ahead.find((next) => next * chunkFrames <= lastFrame() && !this.#fetched.has(next) && !hasChunk(next));
  }

  async #append(number) {
    const [buffer, { chunkFrames }] = [this.#buffer, state.match];
    const content = await (await send(`video/${number}`)).arrayBuffer();
    this.#fetched.add(number);
    for (const [start, end] of [
      [0, now() - KEPT_S],
      [now() + KEPT_S, this.#source.duration],
    ]) {
      if (end <= start) continue;
      buffer.remove(start, end);
      await once(buffer, "updateend");
    }
    buffer.timestampOffset = state.times[number * chunkFrames];
    buffer.appendBuffer(content);
    await once(buffer, "updateend");
    // The decoder holds its last frames back until it knows that no more will come.
    if (this.has(state.times.at(-1)) && state.target + CHUNKS_AHEAD * chunkFrames > lastFrame())
      this.#source.endOfStream();
  }
}
