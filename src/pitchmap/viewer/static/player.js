// The video element, by frame number.

import { ask } from "./result.js";

const CHUNKS_AHEAD = 4;
const KEPT_S = 30;
const SETTLED_MS = 80; // a drag asks for no video until it slows down

const once = (target, name) => new Promise((resolve) => target.addEventListener(name, resolve, { once: true }));

export class Player {
  #wanted = null;
  #movedAt = 0;
  #awaitsVideo = false;
  #has = () => true;

  constructor(video, result, onFrame, onError) {
    Object.assign(this, { video, result, frame: result.firstFrame });
    const show = (time) => {
      this.frame = result.frameAt(time);
      onFrame();
    };
    const shown = (_, { mediaTime }) => {
      show(mediaTime);
      video.requestVideoFrameCallback(shown);
    };
    video.requestVideoFrameCallback(shown);
    video.addEventListener("seeked", () => {
      if (!this.#awaitsVideo) this.#wanted = null;
      show(video.currentTime);
    });
    video.addEventListener("timeupdate", () => this.target >= result.lastFrame && video.pause());
    const stream = () => this.#stream().catch(onError);
    if (result.playable) {
      video.addEventListener("error", stream, { once: true });
      video.src = "video";
      this.seek(this.frame);
    } else {
      stream();
    }
  }

  // The frame that is shown, or that is about to be.
  get target() {
    return this.#wanted ?? this.frame;
  }

  seek(frame) {
    const { times, firstFrame, lastFrame } = this.result;
    this.#wanted = Math.max(firstFrame, Math.min(frame, lastFrame));
    this.#movedAt = performance.now();
    this.#goToWanted();
  }

  // Not before its video is there: a browser would show the nearest frame that it has instead.
  #goToWanted() {
    const time = this.result.times[this.#wanted];
    this.#awaitsVideo = !this.#has(time);
    if (!this.#awaitsVideo) this.video.currentTime = time + 0.002;
  }

  step(frames) {
    this.video.pause();
    this.seek(this.target + frames);
  }

  skip(seconds) {
    this.seek(this.result.frameAt(this.result.times[this.target] + seconds));
  }

  toggle() {
    if (!this.video.paused) return this.video.pause();
    if (this.target >= this.result.lastFrame) this.seek(0);
    this.video.play().catch(() => {}); // a pause may come before it has started
  }

  async #stream() {
    const { video, result } = this;
    const { times, chunkFrames, lastFrame } = result;
    const source = new MediaSource();
    video.src = URL.createObjectURL(source);
    await once(source, "sourceopen");
    const buffer = source.addSourceBuffer('video/mp4; codecs="avc1.640028"');
    source.duration = times[lastFrame] + 0.05;
    const ranges = () => Array.from({ length: buffer.buffered.length }, (_, i) => [buffer.buffered.start(i), buffer.buffered.end(i)]);
    const has = (this.#has = (time) => ranges().some(([start, end]) => start <= time + 0.002 && time < end));
    this.seek(this.target);
    const hasChunk = (number) => [0, chunkFrames - 2].every((step) => has(times[Math.min(number * chunkFrames + step, lastFrame)]));
    const fetched = new Set(); // since the last seek, so that a chunk with nothing decodable is asked for once
    for (let movedAt; ; ) {
      if (movedAt !== this.#movedAt) fetched.clear();
      movedAt = this.#movedAt;
      const here = Math.floor(this.target / chunkFrames);
      const ahead = Array.from({ length: CHUNKS_AHEAD * Math.max(video.playbackRate, 1) }, (_, step) => here + step);
      const number = ahead.find((next) => next * chunkFrames <= lastFrame && !fetched.has(next) && !hasChunk(next));
      if (number === undefined || performance.now() < this.#movedAt + SETTLED_MS) {
        await new Promise((resolve) => setTimeout(resolve, 20));
        continue;
      }
      const content = await (await ask(`video/${number}`)).arrayBuffer();
      fetched.add(number);
      for (const [start, end] of [[0, times[this.target] - KEPT_S], [times[this.target] + KEPT_S, source.duration]]) {
        if (end <= start) continue;
        buffer.remove(start, end);
        await once(buffer, "updateend");
      }
      buffer.timestampOffset = times[number * chunkFrames];
      buffer.appendBuffer(content);
      await once(buffer, "updateend");
      if (this.#awaitsVideo) this.#goToWanted();
      // The decoder holds its last frames back until it knows that no more will come.
      if (has(times[lastFrame]) && (here + CHUNKS_AHEAD) * chunkFrames > lastFrame) source.endOfStream();
    }
  }
}
