/** What every page of a contest does: the countdown, and one stream of events that other scripts listen to. */

const RETRY_MS = 5000;
const RELOAD_SPREAD_MS = 1500;

const header = /** @type {HTMLElement} */ (document.getElementById("contest"));
const countdown = document.getElementById("countdown");

/** @type {[string, (event: MessageEvent) => void][]} */
const listeners = [];
/** @type {EventSource | undefined} */
let source;
/** The server's clock less this machine's, which may be wrong. */
let skew = Number(header.dataset.now) - Date.now();

/**
 * Listens to the contest's stream. It begins again after a break, so an event may repeat what is known.
 * @param {string} name
 * @param {(data: any) => void} handler
 */
export function onContestEvent(name, handler) {
  /** @param {MessageEvent} event */
  const listener = (event) => handler(JSON.parse(event.data));
  listeners.push([name, listener]);
  source?.addEventListener(name, listener);
}

/** A browser has six connections to a host, so a hidden tab gives its own up. */
function connect() {
  source?.close();
  if (document.hidden) {
    return;
  }
  const query = document.querySelector("[data-event-query]")?.getAttribute("data-event-query") ?? "";
  const opened = new EventSource(`${header.dataset.url}/events?${query}`);
  for (const [name, listener] of listeners) {
    opened.addEventListener(name, listener);
  }
  opened.addEventListener("error", () => {
    if (opened.readyState === EventSource.CLOSED) {
      setTimeout(() => source === opened && connect(), RETRY_MS);
    }
  });
  source = opened;
}

function tick() {
  if (!countdown) {
    return;
  }
  const seconds = Math.max(0, Math.ceil((Number(countdown.dataset.until) - Date.now() - skew) / 1000));
  const days = Math.floor(seconds / 86400);
  const time = new Date(seconds * 1000).toISOString().slice(11, 19).replace(/^0/, "");
  countdown.textContent = days > 0 ? `${countdown.dataset.days?.replace("#", String(days))} ${time}` : time;
}

onContestEvent("contest", ({ state, now, until }) => {
  skew = now - Date.now();
  if (countdown) {
    countdown.dataset.until = until ?? now;
  }
  if (state === header.dataset.state) {
    return;
  }
  // Only a page with nothing typed into it is reloaded, and not by everyone in the same instant.
  if (document.querySelector("[data-reloads]")) {
    setTimeout(() => location.reload(), Math.random() * RELOAD_SPREAD_MS);
  } else {
    document.getElementById("contest-changed")?.removeAttribute("hidden");
  }
});

setInterval(tick, 250);
document.addEventListener("visibilitychange", connect);
// By then, every script of the page has said what it listens to.
document.addEventListener("DOMContentLoaded", connect);
