// Talking to the server, and saying so when it has gone.

import { $, say } from "./dom.js";

const STOPPED =
  "pitchmap has stopped, so nothing can be saved. Start it again, and use the page that it opens: its address will be new.";
const MOVED =
  "pitchmap has been started again, and has a new address. Nothing can be saved here: use the page that it opened.";

function gone(text) {
  Object.assign($("#offline"), { textContent: text, hidden: false });
  return Object.assign(new Error("pitchmap is not running."), { isOffline: true });
}

export async function send(path, options) {
  const answer = await fetch(path, options).catch(() => Promise.reject(gone(STOPPED)));
  if (answer.status === 404) throw gone(MOVED);
  $("#offline").hidden = true;
  if (answer.ok) return answer;
  const { error = "Something went wrong in pitchmap.", ...details } = await answer.json().catch(() => ({}));
  throw Object.assign(new Error(error), details);
}

export const get = async (path) => (await send(path)).json();

export const post = async (path, body = {}) =>
  (
    await send(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) })
  ).json();

export function complain(error) {
  if (!error.isOffline) say(error.message);
}

export async function everySecond(action) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    await action().catch(complain);
  }
}
