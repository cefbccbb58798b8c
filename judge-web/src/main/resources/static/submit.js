// The form that sends a solution: the editor, starter templates, drafts, files and Ctrl+Enter.
import { draftOf, keepDraft, lastLanguage, saveDrafts } from "/static/drafts.js";
import { createEditor } from "/static/editor.js";
import { api } from "/static/site.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("submit"));
export const languages = /** @type {HTMLSelectElement} */ (document.getElementById("language"));
const file = /** @type {HTMLInputElement} */ (document.getElementById("file"));
const source = /** @type {HTMLTextAreaElement} */ (document.getElementById("source"));
const button = /** @type {HTMLButtonElement} */ (document.getElementById("submit-button"));
const error = /** @type {HTMLElement} */ (document.getElementById("submit-error"));
const byteCount = document.getElementById("byte-count");
const limit = Number(form.dataset.limit);

const chosen = () => languages.selectedOptions[0];
/** @param {string | undefined} language */
const isOffered = (language) => [...languages.options].some((option) => option.value === language);
const draft = () => draftOf(languages.value);

/** @param {string} message empty to show none */
function showError(message) {
  error.textContent = message;
  error.hidden = !message;
}

if (!source.value) {
  if (isOffered(lastLanguage)) {
    languages.value = String(lastLanguage);
  }
  source.value = draft() ?? chosen()?.dataset.template ?? "";
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const body = new FormData(form);
  if (file.files?.length) {
    body.delete("source");
  }
  if ((file.files?.[0] ?? new Blob([source.value])).size > limit) {
    showError(form.dataset.tooLarge ?? "");
    return;
  }
  button.disabled = true;
  try {
    const answer = await api(form.action, { method: "POST", body });
    // Once one is stored, sending the same code again is a new submission.
    /** @type {HTMLInputElement} */ (form.elements.namedItem("key")).value = `${Date.now()} ${Math.random()}`;
    await saveDrafts();
    location.assign(answer.url);
  } catch (refusal) {
    showError(/** @type {Error} */ (refusal).message);
    button.disabled = false;
  }
});
addEventListener("pageshow", () => (button.disabled = false));

form.addEventListener(
  "keydown",
  (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      event.stopPropagation();
      button.click();
    }
  },
  { capture: true },
);

export const editor = await createEditor(source, chosen()?.dataset.mode ?? "text");
let template = chosen()?.dataset.template;
let displaying = false;
/** Whether the text was written over a starter, and so may be code that was pasted before its language was chosen. */
let fromStarter = editor.getValue() === template;
document.getElementById("submit-keys")?.removeAttribute("hidden");

function countBytes() {
  if (byteCount) {
    const size = new Blob([
      editor
        .getValue()
        .replaceAll("\r\n", "\n")
        .replace(/^\ufeff/, ""),
    ]).size;
    byteCount.textContent = (byteCount.dataset.format ?? "#").replace("#", String(size));
    byteCount.hidden = false;
  }
}

/**
 * Shows text that is nobody's new work, and so does not become the draft until it is changed.
 * @param {string} text
 */
function display(text) {
  displaying = true;
  editor.setValue(text, -1);
  displaying = false;
  fromStarter = text === template;
}

function useLanguage() {
  template = chosen().dataset.template;
  editor.session.setMode(`ace/mode/${chosen().dataset.mode}`);
}

/**
 * Brings in code from elsewhere. Undo leads back to the draft of its language.
 * @param {string} language
 * @param {string} text
 */
export function showCode(language, text) {
  if (isOffered(language) && language !== languages.value) {
    languages.value = language;
    changeLanguage();
  }
  display(text);
}

/** Shows the new language's draft. With none, code that was pasted before its language was chosen stays. */
function changeLanguage() {
  const untouched = editor.getValue() === template || !editor.getValue().trim();
  useLanguage();
  const next = draft() ?? (untouched || !fromStarter ? template : null);
  if (typeof next === "string") {
    display(next);
    editor.session.getUndoManager().reset();
  }
}

/** Text goes into the editor, where it can be seen. A file in another encoding is sent as it is. */
async function takeFile() {
  const picked = file.files?.[0];
  if (!picked) {
    return;
  }
  if (picked.size > limit) {
    file.value = "";
    showError(form.dataset.tooLarge ?? "");
    return;
  }
  showError("");
  const extension = picked.name.split(".").pop() ?? "";
  const fitting = [...languages.options].filter((option) => option.dataset.extensions?.split(" ").includes(extension));
  if (fitting.length && !fitting.includes(chosen())) {
    languages.value = fitting[0].value;
    useLanguage();
  }
  const text = await picked.text();
  if (!text.includes("\ufffd") && !text.includes("\0")) {
    editor.setValue(text, -1);
  }
}

editor.on("change", () => {
  // What is typed after choosing a file is what the writer means to send.
  file.value = "";
  if (!displaying) {
    keepDraft(languages.value, editor.getValue() === template ? "" : editor.getValue());
  }
  countBytes();
});
// Signing out comes next, perhaps, and then it would be too late.
editor.on("blur", saveDrafts);
languages.addEventListener("change", changeLanguage);
file.addEventListener("change", takeFile);
countBytes();
