// Drawing on a canvas.

export const FONT = "system-ui, sans-serif";
const theme = getComputedStyle(document.documentElement);
export const themeColour = (name) => theme.getPropertyValue(`--${name}`);

// A cleared canvas that draws in CSS pixels, sharp on any screen.
export function surface(canvas, { clientWidth: width, clientHeight: height } = canvas) {
  const size = [width, height].map((side) => Math.max(Math.round(side * devicePixelRatio), 1));
  if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
  const context = canvas.getContext("2d");
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineJoin: "round", lineCap: "round" });
  return { context, width, height };
}

// Something of this size, as large as fits and centred: its scale, and its points to the canvas's and back.
export function fitted({ clientWidth, clientHeight }, [width, height]) {
  const scale = Math.min(clientWidth / width, clientHeight / height);
  const [left, top] = [(clientWidth - width * scale) / 2, (clientHeight - height * scale) / 2];
  return {
    scale,
    area: [left, top, width * scale, height * scale],
    shown: (point) => point && [left + point[0] * scale, top + point[1] * scale],
    under: ({ offsetX, offsetY }) => [(offsetX - left) / scale, (offsetY - top) / scale],
  };
}

// Lines through points, broken wherever one is null.
export function trace(context, lines) {
  context.beginPath();
  for (const points of lines)
    points.forEach(
      (point, index) => point && (points[index - 1] ? context.lineTo(...point) : context.moveTo(...point)),
    );
}

export function stroke(context, lines, colour, width) {
  trace(context, lines);
  Object.assign(context, { strokeStyle: colour, lineWidth: width });
  context.stroke();
}

export function paint(context, fill, edge = "#0000", width = 1.25) {
  Object.assign(context, { fillStyle: fill, strokeStyle: edge, lineWidth: width });
  context.fill();
  context.stroke();
}

export function disc(context, [x, y], radius, fill, edge) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  paint(context, fill, edge);
}

// Round for team A, square for team B, and a diamond for anybody else.
export function marker(context, [x, y], radius, team, fill, edge) {
  if (team === "A") return disc(context, [x, y], radius, fill, edge);
  context.beginPath();
  if (team === "B") context.rect(x - 0.9 * radius, y - 0.9 * radius, 1.8 * radius, 1.8 * radius);
  else
    trace(context, [
      [
        [x - radius, y],
        [x, y - radius],
        [x + radius, y],
        [x, y + radius],
        [x - radius, y],
      ],
    ]);
  paint(context, fill, edge);
}

// Returns its left, top, right and bottom.
export function tag(context, text, [x, y], { colour, ink, team = "A" }, size = 11) {
  context.font = `600 ${size}px ${FONT}`;
  const height = size + 6;
  const width = Math.max(context.measureText(text).width + 0.7 * size, height);
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, team === "A" ? height / 2 : 0);
  paint(context, colour, "#fff9", 1);
  context.fillStyle = ink;
  context.fillText(text, x, y + 0.5);
  return [x - width / 2, y - height / 2, x + width / 2, y + height / 2];
}

export const distance = ([x, y], [u, v]) => Math.hypot(x - u, y - v);

export function nearest(items, pointOf, point, reach) {
  const away = (item) => distance(pointOf(item), point);
  return items.filter((item) => away(item) <= reach).sort((a, b) => away(a) - away(b))[0];
}
