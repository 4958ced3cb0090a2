// Athletes, lines and the trail, over the video.

import { disc, stroke, surface, themeColour } from "./page.js";
import { BALL } from "./result.js";

export const TRAIL_S = 4;

export class Overlay {
  constructor(canvas, result) {
    Object.assign(this, { canvas, result });
  }

  // The video is centred in the canvas, as large as fits.
  get #fit() {
    const [{ clientWidth, clientHeight }, [width, height]] = [this.canvas, this.result.size];
    const scale = Math.min(clientWidth / width, clientHeight / height);
    return { scale, left: (clientWidth - width * scale) / 2, top: (clientHeight - height * scale) / 2 };
  }

  pixelAt({ offsetX, offsetY }) {
    const { scale, left, top } = this.#fit;
    return [(offsetX - left) / scale, (offsetY - top) / scale];
  }

  athleteAt(event, frame) {
    const [x, y] = this.pixelAt(event);
    const slack = 14 / this.#fit.scale;
    const under = ([id, , , left, top, right, bottom]) => id !== BALL && x > left - slack / 2 && x < right + slack / 2 && y > top && y < bottom + 2 * slack;
    const offCentre = (row) => Math.hypot(x - (row[3] + row[5]) / 2, (y - (row[4] + row[6]) / 2) / 2);
    return this.result.frame(frame)?.rows.filter(under).sort((a, b) => offCentre(a) - offCentre(b))[0]?.[0];
  }

  draw(frame, { chosen, lines, marks }) {
    const [{ context }, { scale, left, top }, { result }] = [surface(this.canvas), this.#fit, this];
    const shown = ([x, y]) => [left + x * scale, top + y * scale];
    const { rows = [], lens } = result.frame(frame) ?? {};
    context.rect(left, top, result.size[0] * scale, result.size[1] * scale);
    context.clip();
    const onScreen = (point) => {
      const pixel = point && project(lens, result.size, point);
      return pixel && shown(pixel);
    };
    if (lens && lines) stroke(context, result.pitch.lines.map((line) => line.map(onScreen)), "#46dcffb0", 1);
    if (marks) return Object.values(marks).forEach((pixel) => disc(context, shown(pixel), 4, themeColour("weak"), "#000"));
    if (lens && chosen) stroke(context, [result.trail(chosen.id, frame, TRAIL_S).map(onScreen)], themeColour("chosen"), 3);
    for (const [id, , , ...box] of rows.filter((row) => row[3] !== null).toSorted((a, b) => a[6] - b[6])) {
      const [corner, foot] = [shown(box.slice(0, 2)), shown(box.slice(2, 4))];
      const x = (corner[0] + foot[0]) / 2;
      if (id === BALL) stroke(context, [[[x - 5, corner[1] - 12], [x, corner[1] - 5], [x + 5, corner[1] - 12]]], "#ffe128", 3);
      else drawAthlete(context, result.byId.get(id), x, corner[1], foot[1], id === chosen?.id);
    }
  }
}

// A pitch point's pixel, through the homography and then the lens; null if it is far out of view.
function project(lens, [width], [x, y]) {
  const [u, v, depth] = [0, 3, 6].map((row) => lens[row] * x + lens[row + 1] * y + lens[row + 2]);
  if (depth <= 0 || Math.hypot(u, v) > 2 * width * depth) return null;
  const [across, down] = [u / depth, v / depth];
  const bent = 2 / (1 + Math.sqrt(Math.max(1 - 4 * lens[9] * (across ** 2 + down ** 2), 0)));
  return [across * bent + lens[10], down * bent + lens[11]];
}

function drawAthlete(context, who, x, head, feet, isChosen) {
  const radius = Math.max(0.3 * (feet - head), 7);
  context.beginPath();
  context.ellipse(x, feet, radius, 0.35 * radius, 0, -0.7, Math.PI + 0.7);
  Object.assign(context, { strokeStyle: isChosen ? themeColour("chosen") : who.colour, lineWidth: isChosen ? 4 : 2 });
  context.stroke();
  const label = (text, y, fill, ink) => {
    context.font = "600 11px system-ui, sans-serif";
    const width = context.measureText(text).width + 8;
    context.beginPath();
    context.roundRect(x - width / 2, y - 7, width, 14, 4);
    context.fillStyle = fill;
    context.fill();
    context.fillStyle = ink;
    context.fillText(text, x, y + 0.5);
  };
  label(who.tag, feet + 0.35 * radius + 9, who.colour, who.ink);
  if (isChosen && who.name) label(who.name, head - 11, themeColour("chosen"), "#000");
}
