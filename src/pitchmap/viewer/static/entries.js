// Text fields. What is typed is a draft, kept under its own key until the server has it or the user gives it up.

import { state, update } from "./store.js";

const beingSaved = new Set();

function setDraft(key, draft) {
  const { [key]: _, ...others } = state.drafts;
  update({ drafts: draft ? { ...others, [key]: draft } : others });
}

// `save` takes the text, and resolves as a change does. Enter saves, and so does leaving the field unless `onlyByEnter`.
export function showEntry(input, key, saved, save, { onlyByEnter = false } = {}) {
  if (input.dataset.entry !== key) input.onleave?.();
  const draft = state.drafts[key];
  const commit = async () => {
    const typed = state.drafts[key];
    if (!typed || beingSaved.has(typed)) return;
    if (typed.value.trim() === saved) return setDraft(key, null);
    beingSaved.add(typed);
    const { problem } = await save(typed.value.trim());
    beingSaved.delete(typed);
    if (state.drafts[key] === typed) setDraft(key, problem && { value: typed.value, problem });
  };
  if (input.value !== (draft?.value ?? saved)) input.value = draft?.value ?? saved;
  input.dataset.entry = key;
  Object.assign(input, {
    ariaInvalid: Boolean(draft?.problem),
    oninput: () => setDraft(key, { value: input.value }),
    onleave: () => onlyByEnter || state.drafts[key]?.problem || commit(),
    onblur: () => document.activeElement === input || input.onleave(), // not when it is the window that loses the focus
    onkeydown: (event) => {
      if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
      event.preventDefault(); // or it would answer the question that it raises
      event.stopPropagation();
      if (event.key === "Enter") commit();
      else setDraft(key, null);
      input.blur();
    },
  });
}

// The digit that is being pressed then goes into it.
export function typeInto(input) {
  input.focus();
  input.select();
}
