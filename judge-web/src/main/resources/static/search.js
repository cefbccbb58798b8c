// Starts a search for a failing input, and shows it as it goes.
import { api, csrfToken } from "/static/site.js";

const POLL_MS = 400;
const RETRY_MS = 3000;

const panel = /** @type {HTMLElement} */ (document.getElementById("help"));
const news = /** @type {HTMLElement} */ (document.getElementById("help-news"));
const error = /** @type {HTMLElement} */ (document.getElementById("help-error"));
const url = String(panel.dataset.url);
const shown = () => /** @type {HTMLElement} */ (document.getElementById("search"));

/** @param {string} html from this site's templates */
function show(html) {
  const next = /** @type {HTMLElement} */ (document.createRange().createContextualFragment(html).firstElementChild);
  const moved = next.dataset.stage !== shown().dataset.stage;
  // An input that is already shown is left alone: someone may be copying it.
  if (moved || next.dataset.stage === "searching") {
    shown().replaceWith(next);
  }
  if (moved) {
    news.textContent = next.querySelector("[data-summary]")?.textContent ?? "";
  }
}

async function follow() {
  try {
    show((await api(url)).html);
    error.hidden = true;
    if (shown().hasAttribute("data-under-way")) {
      setTimeout(follow, POLL_MS);
    }
  } catch (failure) {
    const { message, cause } = /** @type {Error & {cause?: {status?: number}}} */ (failure);
    error.textContent = message;
    error.hidden = false;
    if (![401, 403, 404, 409].includes(cause?.status ?? 0)) {
      setTimeout(follow, RETRY_MS);
    }
  }
}

panel.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  form.querySelector("button")?.setAttribute("disabled", "");
  const started = await fetch(url, {
    method: "POST",
    headers: { "X-CSRF-Token": csrfToken() },
    redirect: "manual",
  }).then(
    (response) => response.type === "opaqueredirect",
    () => false,
  );
  if (started) {
    document.getElementById("help-title")?.focus({ preventScroll: true });
    shown().dataset.stage = "";
    await follow();
  } else {
    // The plain form leads to a page that says why.
    form.submit();
  }
});

if (shown().hasAttribute("data-under-way")) {
  void follow();
}
