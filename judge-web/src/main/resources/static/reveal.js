/** Opens the frozen board from the bottom up, one step for each key press. */

import { arrange, fill } from "/static/board-rows.js";
import { api, on } from "/static/site.js";

const AUTO_STEP_MS = 900;
const LINGER_MS = 800;

/** @typedef {{line: import("/static/board-rows.js").Line, to: number, problem: string, name: string, awards: string[]}} Step */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const board = /** @type {HTMLTableElement} */ (element("board"));
const body = board.tBodies[0];
const award = element("award");

/** @type {{lines: Step["line"][], steps: Step[]}} */
const show = await api(board.dataset.steps ?? "").catch((error) => {
  element("reveal-hint").textContent = error.message;
  throw error;
});
/** @type {HTMLTableRowElement[]} */
let rows = [];
let taken = 0;
let playing = 0;
let lingering = 0;

/** @param {Step} step */
function apply(step) {
  const from = rows.findIndex((row) => row.dataset.team === step.line.team);
  const row = fill(rows.splice(from, 1)[0], step.line);
  row.classList.toggle("settled", !step.problem);
  rows.splice(step.to, 0, row);
}

/** Until a row is settled, its number is only its present place. */
function renumber() {
  rows
    .filter((row) => !row.querySelector(".unofficial"))
    .forEach((row, index) => {
      if (!row.classList.contains("settled")) {
        row.querySelector(".place b")?.replaceChildren(String(index + 1));
      }
    });
}

/** Marks the row and the cell that the next key press opens. */
function pointAtNext() {
  const step = show.steps[taken];
  for (const marked of body.querySelectorAll(".current, .next")) {
    marked.classList.remove("current", "next");
  }
  const row = rows.find((candidate) => candidate.dataset.team === step?.line.team);
  row?.classList.add("current");
  row?.querySelector(`[data-problem="${step.problem}"]`)?.classList.add("next");
  clearTimeout(lingering);
  lingering = setTimeout(() => row?.scrollIntoView({ block: "center", behavior: "smooth" }), LINGER_MS / 4);
  element("reveal-done").hidden = step !== undefined;
  board.dataset.left = String(show.steps.length - taken);
}

/** @param {number} count how many steps are taken, from the frozen board */
function goTo(count) {
  taken = Math.max(0, count);
  rows = show.lines.map((line) => fill(undefined, line));
  show.steps.slice(0, taken).forEach(apply);
  body.replaceChildren(...rows);
  award.hidden = true;
  renumber();
  pointAtNext();
}

function pause() {
  clearInterval(playing);
  playing = 0;
}

function next() {
  if (!award.hidden || taken === show.steps.length) {
    award.hidden = true;
    return;
  }
  const step = show.steps[taken++];
  apply(step);
  arrange(body, rows);
  renumber();
  pointAtNext();
  if (step.awards.length > 0) {
    award.querySelector("h2")?.replaceChildren(step.name);
    award
      .querySelector("ul")
      ?.replaceChildren(
        ...step.awards.map((text) => Object.assign(document.createElement("li"), { textContent: text })),
      );
    award.hidden = false;
    pause();
  }
}

function back() {
  pause();
  goTo(taken - 1);
}

function togglePlay() {
  if (playing) {
    pause();
  } else {
    playing = setInterval(next, AUTO_STEP_MS);
  }
}

/** @type {Record<string, () => void>} A presenter's clicker sends Page Down and Page Up. */
const KEYS = { " ": next, ArrowRight: next, PageDown: next, ArrowLeft: back, PageUp: back, p: togglePlay };

document.addEventListener("keydown", (event) => {
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (event.key in KEYS && !pressesButton && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    KEYS[event.key]();
  }
});
on("click", "#reveal-next, #award", next);
on("click", "#reveal-back", back);
goTo(0);
