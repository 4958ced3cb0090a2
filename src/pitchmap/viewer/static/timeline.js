// Periods, camera quality, cuts and the chosen athlete's time on screen. Dragging it scrubs.

import { minutes, surface, themeColour } from "./page.js";

const TICKS_S = [1, 2, 5, 10, 30, 60, 120, 300, 600, 1800];

export class Timeline {
  #background = document.createElement("canvas");

  constructor(canvas, result, seek) {
    Object.assign(this, { canvas, result });
    const scrub = ({ offsetX }) => seek(this.#frameAt(offsetX));
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      scrub(event);
    };
    canvas.onpointermove = (event) => canvas.hasPointerCapture(event.pointerId) && scrub(event);
  }

  get #span() {
    const { times, firstFrame, lastFrame } = this.result;
    return [times[firstFrame], Math.max(times[lastFrame] - times[firstFrame], 0.01)];
  }

  #frameAt(x) {
    const [start, length] = this.#span;
    return this.result.frameAt(start + (length * x) / this.canvas.clientWidth);
  }

  #x(time) {
    const [start, length] = this.#span;
    return ((time - start) / length) * this.canvas.clientWidth;
  }

  // All but the playhead is drawn once, since a half has 67,500 frames.
  prepare(presence) {
    const [{ context, width }, { times, quality, cuts, periods }] = [surface(this.canvas), this.result];
    const bar = (colour, start, end, top, height) => {
      context.fillStyle = colour;
      context.fillRect(this.#x(start), top, Math.max(this.#x(end) - this.#x(start), 1), height);
    };
    const colours = ["none", "weak", "good"].map(themeColour);
    for (let x = 0; x < width; x++) {
      // A column stacks the share of each quality, so that a short loss still shows.
      const frames = quality.subarray(this.#frameAt(x), this.#frameAt(x + 1) + 1);
      let top = 18;
      colours.forEach((colour, level) => {
        const height = (20 * frames.filter((own) => own === level).length) / frames.length;
        context.fillStyle = colour;
        context.fillRect(x, top, 1, height);
        top += height;
      });
    }
    const [cut, chosen, edge, quiet] = ["cut", "chosen", "edge", "quiet"].map(themeColour);
    cuts.forEach((frame) => bar(cut, times[frame], times[frame], 16, 7));
    presence.forEach(([first, last]) => bar(chosen, times[first], times[last], 41, 5));
    Object.assign(context, { font: "11px system-ui, sans-serif", textAlign: "left" });
    periods.forEach(({ start, end }, index) => {
      bar(edge, start, end - 2 * (this.#span[1] / width), 0, 15);
      context.fillStyle = themeColour("text");
      context.fillText(`Period ${index + 1}`, this.#x(start) + 6, 8);
    });
    const [start, length] = this.#span;
    const tick = TICKS_S.find((seconds) => (seconds / length) * width > 70) ?? 3600;
    context.fillStyle = quiet;
    for (let time = Math.ceil(start / tick) * tick; this.#x(time) < width - 30; time += tick) context.fillText(minutes(time), this.#x(time), 55);
    [this.#background.width, this.#background.height] = [this.canvas.width, this.canvas.height];
    this.#background.getContext("2d").drawImage(this.canvas, 0, 0);
  }

  draw(frame) {
    const { context, width, height } = surface(this.canvas);
    context.drawImage(this.#background, 0, 0, width, height);
    context.fillStyle = "#fff";
    context.fillRect(Math.min(Math.max(this.#x(this.result.times[frame]) - 1.5, 0), width - 3), 0, 3, 48);
    this.canvas.ariaValueNow = frame;
  }
}
