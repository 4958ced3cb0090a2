// Adding a match: its files are chosen or dropped, copied in parts, and then analysed.

import { post, send } from "./api.js";
import { $, button, element, say, span } from "./dom.js";

const PART_BYTES = 8 * 2 ** 20;
const LINE_UP = /\.(csv|xlsx|tsv|txt)$/i;
const form = $("#adding form");
const fields = form.elements;
export const uploads = new Map(); // this tab's, by the match's name
let chosen = { videos: [], lineup: null };

const size = (bytes) =>
  bytes < 1e9 ? `${Math.max(bytes / 1e6, 0.1).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;

function choose(changes) {
  const { videos, lineup } = (chosen = { ...chosen, ...changes });
  const action = (text, ariaLabel, made) =>
    button(text, () => choose(made), { className: "icon", ariaLabel, title: ariaLabel });
  const row = (file, kind, ...actions) =>
    element(
      "div",
      { className: "row" },
      span("quiet", kind),
      span("clipped grow", file.name),
      span("quiet figure", size(file.size)),
      ...actions,
    );
  const videoRow = (file, index) => {
    const others = videos.toSpliced(index, 1);
    const earlier =
      index > 0 && action("↑", `Play ${file.name} earlier`, { videos: others.toSpliced(index - 1, 0, file) });
    return row(file, `Video ${index + 1}`, earlier, action("×", `Leave out ${file.name}`, { videos: others }));
  };
  $("#chosen-files").replaceChildren(
    ...videos.map(videoRow),
    ...(lineup ? [row(lineup, "Line-up", action("×", "Leave out the line-up", { lineup: null }))] : []),
  );
  fields.title.placeholder = videos[0]?.name.replace(/\.[^.]*$/, "") ?? "";
  $("#analyse").disabled = !videos.length;
}

function take(files) {
  const sorted = [...files].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const isNew = (file) =>
    !LINE_UP.test(file.name) && !chosen.videos.some((own) => own.name === file.name && own.size === file.size);
  choose({
    videos: [...chosen.videos, ...sorted.filter(isNew)],
    lineup: sorted.findLast(({ name }) => LINE_UP.test(name)) ?? chosen.lineup,
  });
}

async function add(onChange) {
  const { videos, lineup } = chosen;
  const described = (file) => file && { name: file.name, size: file.size };
  const metres = fields.long.value || fields.wide.value ? `${fields.long.value}x${fields.wide.value}` : "";
  const name = await post("add", {
    name: fields.title.value.trim() || fields.title.placeholder,
    videos: videos.map(described),
    lineup: described(lineup),
    pitch: [fields.layout.value, metres].filter(Boolean).join(":"),
    on_deployment: fields.where.value === "deployment",
  });
  $("#adding").close();
  form.reset();
  choose({ videos: [], lineup: null });
  uploads.set(name, { share: 0 });
  onChange();
  copy(name, [...videos, ...(lineup ? [lineup] : [])])
    .catch((error) => uploads.has(name) && say(`${name} could not be copied. ${error.message}`, Infinity))
    .finally(() => onChange(uploads.delete(name)));
}

// Removing the match stops it.
async function copy(name, files) {
  const [path, total, started] = [
    `added/${encodeURIComponent(name)}`,
    files.reduce((sum, file) => sum + file.size, 0),
    performance.now(),
  ];
  let done = 0;
  for (const [index, file] of files.entries()) {
    for (let offset = 0; offset < file.size; offset += PART_BYTES) {
      const body = await file.slice(offset, offset + PART_BYTES).arrayBuffer();
      await send(`${path}/${index}/${offset}`, { method: "PUT", body });
      if (!uploads.has(name)) return;
      done += body.byteLength;
      uploads.set(name, {
        share: done / total,
        secondsLeft: ((performance.now() - started) / 1000) * (total / done - 1),
      });
    }
  }
  await post(`${path}/start`);
}

export function startAdding(onChange) {
  const open = () => {
    $("#add-problem").textContent = "";
    if (!$("#adding").open) $("#adding").showModal();
  };
  $("#add").onclick = $("#add-first").onclick = open;
  $("#cancel").onclick = () => $("#adding").close();
  $("#choose").onclick = () => $("#files").click();
  $("#files").onchange = () => {
    take($("#files").files);
    $("#files").value = "";
  };
  form.oninput = () => (fields.long.required = fields.wide.required = Boolean(fields.long.value || fields.wide.value));
  form.onsubmit = (event) => {
    event.preventDefault();
    $("#analyse").disabled = true;
    add(onChange).catch((error) => {
      $("#add-problem").textContent = error.message;
      choose({});
    });
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer.files.length) open(take(event.dataTransfer.files));
  });
  addEventListener("beforeunload", (event) => uploads.size && event.preventDefault());
}
