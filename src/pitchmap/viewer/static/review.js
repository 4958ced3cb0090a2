// The queue of what most needs a person. One key answers each.

import { correct } from "./changes.js";
import { $, badge, button, counted, element, minutes, setChildren, showRows, span } from "./dom.js";
import { showEntry } from "./entries.js";
import { startMarking } from "./marking.js";
import { pause, playClips, seekTime } from "./player.js";
import { caption, clockOrTime, frameAt, teamOf } from "./result.js";
import { selectAndShow } from "./selection.js";
import { state, update, watch } from "./store.js";

const NEXT_SHOWN = 20;
let shownKey = null;

function queue() {
  const known = state.play.questions.filter(
    ({ kind, track_id }) => !track_id || kind === "event" || state.people.has(track_id),
  );
  const place = ({ key }) => (key === state.question ? -2 : state.postponed.indexOf(key));
  return known.toSorted((a, b) => place(a) - place(b));
}

function wording({ kind, track_id, span: times, event }) {
  const who = state.people.get(track_id);
  const when = times?.map(clockOrTime).join(" to ");
  if (kind === "name") return [`Who is #${who.id}?`, `${teamOf(who.team)?.label} · ${minutes(who.seen)} on screen`];
  if (kind === "number")
    return [`Is this really No. ${who.number}?`, `${teamOf(who.team)?.label} · ${minutes(who.seen)} on screen`];
  if (kind === "team")
    return [`Is ${who.title} a ${who.role} of ${teamOf(who.team)?.label}?`, `${minutes(who.seen)} on screen`];
  if (kind === "swap") return [`Is this still ${who.title}?`, when];
  if (kind === "camera")
    return [`Is the pitch missed at ${clockOrTime(times[0])}?`, `${when} · no camera, or a weak one`];
  return [
    `Is this a real ${caption(event).what.toLowerCase()}?`,
    [clockOrTime(event.time), caption(event).who].filter(Boolean).join(" · "),
  ];
}

// Each with its key, its label and what it does.
function answersTo(question) {
  const other = state.people.get(question.other_track_id);
  const answers = question.answers.map(({ key, label, requests }) => ({
    key,
    label: other && key === "n" ? `No, it is ${other.title}` : label,
    // Removing somebody is what that key says, and needs no second question.
    act: () => correct(`answer “${label}”`, requests, { consented: requests[0].action === "delete" }),
  }));
  const later = () =>
    update({ postponed: [...state.postponed.filter((key) => key !== question.key), question.key], question: null });
  const marking =
    question.kind === "camera" && state.match.video ? [{ key: "n", label: "Mark landmarks", act: startMarking }] : [];
  return [
    ...answers,
    ...marking,
    { key: "v", label: "Watch it", act: () => watchIt(question) },
    { key: "s", label: "Later", act: later },
  ];
}

// Whether that key is an answer. One that comes before the next question has is dropped.
export function answerByKey(key) {
  const [question] = state.tab === "review" ? queue() : [];
  const answer = question && answersTo(question).find((one) => one.key === key);
  if (answer && !state.saving) answer.act();
  return Boolean(answer);
}

function watchIt(question) {
  const { leadIn, leadOut } = state.match;
  const [start, end] = question.span ?? [state.times[state.target], state.times[state.target] + 5];
  const drawings = question.track_id ? [{ kind: "spotlight", track_ids: [question.track_id] }] : [];
  playClips([{ start: start - leadIn, end: end + leadOut, title: wording(question)[0], drawings }]);
}

function goTo({ kind, span: times, track_id }) {
  pause();
  update({ selected: track_id, ...(kind === "camera" ? { pitchLines: true } : {}) });
  if (times) seekTime(kind === "event" ? times[0] : (times[0] + times[1]) / 2);
  if (track_id && kind !== "event") selectAndShow(track_id, ...(times ?? []).map(frameAt));
}

function pictures({ kind, track_id, other_track_id, span: times }) {
  const strip = (id, query, text) =>
    element(
      "figure",
      {},
      element("img", {
        src: `pictures/${id}?${query}&of=${state.people.get(id).seen}`,
        alt: "",
        width: 480,
        height: 168,
      }),
      element("figcaption", {}, text),
    );
  if (!state.match.video || !["name", "number", "team", "swap"].includes(kind)) return [];
  if (!times) return [strip(track_id, "", "")];
  const within = `start=${times[0]}&end=${times[1]}`;
  const candidates = [track_id, other_track_id].filter((id) => state.people.has(id));
  return [
    strip(track_id, within, "In this stretch"),
    ...candidates.map((id) => strip(id, `${within}&outside`, `${state.people.get(id).title} at other times`)),
  ];
}

function show() {
  const [question, ...next] = queue();
  const count = state.play.questionCount;
  $("#review-count").textContent = count > 99 ? "99+" : count || "";
  if (state.tab !== "review") shownKey = null;
  if (state.tab !== "review" || state.play.version !== state.match.version) return;
  [$("#card").hidden, $("#reviewed").hidden] = [!question, Boolean(question)];
  showRows(
    $("#next"),
    next.slice(0, NEXT_SHOWN),
    ({ key }) => key,
    ({ key }) => button("", () => update({ question: key }), { className: "row" }),
    (row, one) =>
      setChildren(row, span("clipped grow", wording(one)[0]), span("quiet figure", minutes(Math.ceil(one.seconds)))),
  );
  Object.assign($("#next-title"), {
    hidden: !next.length,
    textContent: `${counted(count - 1, "more question")}, by the time that each may put right`,
  });
  if (question) showQuestion(question);
  if (question && question.key !== shownKey) goTo(question);
  shownKey = question?.key;
  update({ question: question?.key ?? null }); // so that findings which arrive do not change it under the user's hand
}

function showQuestion(question) {
  const [[heading, details], who, { typed, key }] = [wording(question), state.people.get(question.track_id), question];
  setChildren($("#card h2"), who && badge(who, who.team, String(who.number ?? "")), heading);
  $("#details").textContent = details;
  setChildren($("#pictures"), ...pictures(question));
  $("#typed-answer").hidden = !typed;
  $("#typed-answer span").textContent =
    question.kind === "swap"
      ? "Or another team-mate's number"
      : question.kind === "number"
        ? "Or the right number, then Enter"
        : "Shirt number, then Enter";
  const save = (text) =>
    correct(`answer “${text}”`, [{ ...typed, value: typed.value.replace("{}", () => text.replaceAll(" ", "")) }]);
  showEntry($("#answer"), `answer ${key}`, "", save, { onlyByEnter: true });
  showRows(
    $("#answers"),
    answersTo(question),
    (answer) => answer.key,
    (answer) => button("", () => answerByKey(answer.key)),
    (choice, answer) =>
      setChildren(choice, element("kbd", {}, answer.key.toUpperCase()), span("clipped", answer.label)),
  );
}

export function startReview() {
  watch(["play", "match", "tab", "question", "postponed", "drafts"], show);
}
