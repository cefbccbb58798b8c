// The editor's drafts. They are kept on the server and never in the browser, which others may use next.
import { api } from "/static/site.js";

const SAVE_AFTER_MS = 2000;
/** Browsers finish a request after the page has gone only if its body is under 64 KiB. */
const KEEPALIVE_BYTES = 60_000;

const base = document.getElementById("workbench")?.dataset.url;
const state = document.getElementById("draft-state");

/** @type {{language: string, drafts: {language: string, source: string}[]} | null} */
const stored = base
  ? await load()
      .catch(load)
      .catch(() => null)
  : null;
const drafts = new Map(stored?.drafts.map((draft) => [draft.language, draft.source]));
/** @type {Set<string>} */
const unsaved = new Set();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let saving = Promise.resolve();

function load() {
  return api(`${base}/drafts`);
}

/** The language that was used last. */
export const lastLanguage = stored?.language;

/**
 * @param {string} language
 * @returns {string | undefined}
 */
export function draftOf(language) {
  return drafts.get(language) || undefined;
}

/**
 * @param {string} language
 * @param {string} source empty for no draft
 */
export function keepDraft(language, source) {
  drafts.set(language, source);
  unsaved.add(language);
  tell(stored ? "" : "unloaded");
  timer ??= setTimeout(saveDrafts, SAVE_AFTER_MS);
}

/** Saves take turns, so that an older text cannot land after a newer one. */
export function saveDrafts() {
  clearTimeout(timer);
  timer = undefined;
  saving = saving.then(sendUnsaved);
  return saving;
}

async function sendUnsaved() {
  await Promise.all([...unsaved].map(send));
}

/** @param {string} language */
async function send(language) {
  unsaved.delete(language);
  if (!base) {
    return;
  }
  if (!stored) {
    // The server may hold a draft that this page has not seen, and saving would replace it.
    tell("unloaded");
    return;
  }
  const json = { language, source: drafts.get(language) };
  try {
    await api(`${base}/drafts`, { json, keepalive: new Blob([JSON.stringify(json)]).size < KEEPALIVE_BYTES });
    tell(unsaved.size ? "" : "saved");
  } catch {
    unsaved.add(language);
    tell("unsaved");
  }
}

/** @param {"" | "saved" | "unsaved" | "unloaded"} what */
function tell(what) {
  if (state) {
    state.textContent = state.dataset[what] ?? "";
    state.dataset.state = what;
  }
}

if (base && !stored) {
  tell("unloaded");
}
addEventListener("online", saveDrafts);
addEventListener("pagehide", sendUnsaved);
document.addEventListener("visibilitychange", sendUnsaved);
