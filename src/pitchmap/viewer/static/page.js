// What every part of the page uses.

export const $ = (selector) => document.querySelector(selector);

export const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

export const themeColour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

// Strings among the children become text, never markup.
export function element(tag, { style, ...properties }, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  Object.assign(made.style, style);
  made.append(...children);
  return made;
}

// A cleared canvas that draws in CSS pixels, sharp on any screen.
export function surface(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
  const context = canvas.getContext("2d");
  context.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineJoin: "round", lineCap: "round" });
  return { context, width, height };
}

// A line through the points, broken wherever one is null.
export function trace(context, points) {
  points.forEach((point, index) => point && (points[index - 1] ? context.lineTo(...point) : context.moveTo(...point)));
}

export function stroke(context, lines, colour, width) {
  context.beginPath();
  lines.forEach((line) => trace(context, line));
  Object.assign(context, { strokeStyle: colour, lineWidth: width });
  context.stroke();
}

export function disc(context, [x, y], radius, fill, edge) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: fill, strokeStyle: edge, lineWidth: 1.5 });
  context.fill();
  context.stroke();
}

export function nearest(items, pointOf, [x, y], reach) {
  const distance = (item) => Math.hypot(pointOf(item)[0] - x, pointOf(item)[1] - y);
  return items.filter((item) => distance(item) <= reach).sort((a, b) => distance(a) - distance(b))[0];
}

let hiding;
export function say(text, seconds = 6) {
  clearTimeout(hiding);
  Object.assign($("#message"), { textContent: text, hidden: !text });
  if (text && Number.isFinite(seconds)) hiding = setTimeout(() => say(""), 1000 * seconds);
}
