// The pitch from above.

import { TRAIL_S } from "./overlay.js";
import { disc, nearest, stroke, surface, themeColour, trace } from "./page.js";
import { BALL } from "./result.js";

const MARGIN_M = 4;
const REACH_M = 4;
const LIFT = 1.5; // metres up the map for a metre of height

export class Minimap {
  constructor(canvas, result) {
    Object.assign(this, { canvas, result });
  }

  get #extent() {
    return [this.result.pitch.length + 2 * MARGIN_M, this.result.pitch.width + 2 * MARGIN_M];
  }

  #pointAt({ offsetX, offsetY }) {
    const scale = this.canvas.clientWidth / this.#extent[0];
    return [offsetX, offsetY].map((offset, axis) => offset / scale - this.#extent[axis] / 2);
  }

  athleteAt(event, frame) {
    const athletes = this.result.frame(frame)?.rows.filter(([id]) => id !== BALL) ?? [];
    return nearest(athletes, (row) => row.slice(1, 3), this.#pointAt(event), REACH_M)?.[0];
  }

  keypointAt(event) {
    return nearest(Object.entries(this.result.pitch.keypoints), ([, point]) => point, this.#pointAt(event), REACH_M)?.[0];
  }

  draw(frame, { chosen, heatmap, marks, keypoint }) {
    const [{ result }, extent] = [this, this.#extent];
    this.canvas.style.aspectRatio = extent.join(" / ");
    const { context, width } = surface(this.canvas);
    const scale = width / extent[0];
    const shown = (point) => point?.map((metres, axis) => (metres + extent[axis] / 2) * scale);
    const { rows = [], view = [] } = result.frame(frame) ?? {};
    trace(context, view.map(shown));
    context.fillStyle = "#ffffff1c";
    context.fill();
    if (heatmap?.naturalWidth) context.drawImage(heatmap, MARGIN_M * scale, MARGIN_M * scale, result.pitch.length * scale, result.pitch.width * scale);
    stroke(context, result.pitch.lines.map((line) => line.map(shown)), "#ffffff90", 1);
    if (marks) {
      for (const [name, point] of Object.entries(result.pitch.keypoints)) {
        const fill = name === keypoint ? themeColour("chosen") : name in marks ? themeColour("weak") : "#fff";
        disc(context, shown(point), fill === "#fff" ? 3 : 6, fill, "#0008");
      }
      return;
    }
    if (chosen) stroke(context, [result.trail(chosen.id, frame, TRAIL_S).map(shown)], themeColour("chosen"), 2.5);
    context.font = `700 ${2.2 * scale}px system-ui, sans-serif`;
    for (const [id, x, y, left, , , , height] of rows.toReversed().filter((row) => row[1] !== null)) {
      const [who, at] = [result.byId.get(id), shown([x, y])];
      if (id === BALL) {
        drawBall(context, at, scale, height, left !== null);
        continue;
      }
      if (id === chosen?.id) disc(context, at, 2.6 * scale, themeColour("chosen"), "#fff");
      disc(context, at, 1.8 * scale, who?.colour, "#000a");
      context.fillStyle = who?.ink;
      if (who?.number) context.fillText(who.number, at[0], at[1] + 0.5);
    }
  }
}

// Its shadow is where it is on the pitch, and it rises up the map from there. Out of sight, it is faint.
function drawBall(context, ground, scale, height, inSight) {
  const centre = [ground[0], ground[1] - height * LIFT * scale];
  disc(context, ground, 0.8 * scale, "#0009", "#0000");
  stroke(context, [[ground, centre]], "#0006", 1);
  disc(context, centre, 0.8 * scale * (1 + height / 20), inSight ? "#fff" : "#fff8", "#000a");
}
