// The list of matches.

import { startAdding, uploads } from "./adding.js";
import { complain, everySecond, get, post } from "./api.js";
import {
  $,
  badge,
  button,
  capitalised,
  confirmed,
  counted,
  element,
  minutes,
  setChildren,
  showRows,
  span,
} from "./dom.js";

const DOING = {
  waiting: "Waiting for the match before it",
  starting: "Starting",
  copying: "Copying the files",
  uploading: "Sending to the deployment",
  analysing: "Analysing",
  finishing: "Working out who is who",
  done: "Finishing",
};
const STANDING = {
  copying: "Its files have not all been copied. If no other tab is copying them, remove it and add it again.",
  elsewhere: "Its analysis was started from a terminal, and has not finished.",
  damaged: "This result is damaged, or from a newer pitchmap.",
};

addEventListener("unhandledrejection", ({ reason }) => complain(reason));

function timeLeft(seconds) {
  if (seconds < 90) return `${counted(Math.ceil(seconds / 5) * 5, "second")} left`;
  const [hours, rest] = [Math.floor(seconds / 3600), Math.round((seconds % 3600) / 60)];
  return `${hours ? `${hours} h ${rest} min` : counted(rest, "minute")} left`;
}

function ready({ name, teams, seconds, layout, imported, grades }) {
  const doubts = Object.entries(grades)
    .filter(([, grade]) => grade !== "good")
    .map(([part, grade]) => `${capitalised(part)} ${grade}`);
  return [
    element("a", { href: `matches/${encodeURIComponent(name)}/` }, name),
    span("teams", ...teams.map((team) => span("end", badge(team, team.name), span("clipped", team.label)))),
    span("quiet", [minutes(seconds), layout, imported && "tracking data", ...doubts].filter(Boolean).join(" · ")),
  ];
}

async function act(name, action) {
  if (
    action === "remove" &&
    !(await confirmed(`Remove ${name}? Your original files stay where they are.`, "Remove it"))
  )
    return;
  if (action === "remove") uploads.delete(name);
  await post(`added/${encodeURIComponent(name)}/${action}`);
  await show();
}

function fillRow(row, match) {
  const { name, state, problem, remote, share, secondsLeft } = { ...match, ...uploads.get(match.name) };
  const isBusy = state === "copying" ? uploads.has(name) : state in DOING;
  const stopped = `Stopped${share ? ` at ${Math.round(100 * share)}%` : ""}. ${remote ? "The deployment goes on with what it has been sent." : "What is done is kept."}`;
  const figures =
    share && state !== "finishing" ? [`${Math.floor(100 * share)}%`, secondsLeft && timeLeft(secondsLeft)] : [];
  const text = isBusy
    ? [DOING[state], ...figures].filter(Boolean).join(" · ")
    : (problem ?? STANDING[state] ?? stopped);
  const progress = isBusy && element("progress", { ariaLabel: DOING[state], ...(figures.length && { value: share }) });
  row.dataset.state = state;
  setChildren(
    row.firstChild,
    ...(state === "ready"
      ? ready(match)
      : [element("strong", {}, name), span(problem ? "problem" : "quiet", text), progress]),
  );
  const offered =
    state === "copying"
      ? { remove: "Remove" }
      : isBusy
        ? { stop: "Stop" }
        : { stopped: { start: "Go on", remove: "Remove" }, failed: { start: "Try again", remove: "Remove" } }[state];
  showRows(
    row.lastChild,
    Object.entries(offered ?? {}),
    ([, label]) => label,
    ([action, label]) => button(label, () => act(name, action), { name: action }),
    () => {},
  );
}

async function show() {
  const { folder, deployment, matches } = await get("list");
  $("#folder").textContent = folder;
  $("#where").hidden = !deployment;
  $("#where [value=deployment]").textContent = `On the deployment at ${deployment}`;
  $("#empty").hidden = matches.length > 0;
  showRows(
    $("#matches"),
    matches,
    ({ name }) => name,
    () => element("li", {}, element("div", { className: "about" }), element("div", { className: "bar" })),
    fillRow,
  );
}

startAdding(show);
show();
everySecond(show);
