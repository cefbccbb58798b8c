/** Brings clarifications to every page of a contest as they are sent. */
import { onContestEvent } from "/static/contest.js";
import { fetchFresh } from "/static/fresh.js";
import { on } from "/static/site.js";

const RETRY_MS = 3000;

const inbox = /** @type {HTMLElement} */ (document.getElementById("inbox"));
const conversations = document.getElementById("conversations");
const title = document.title;

function showMark() {
  const waiting = inbox.querySelector("[data-waiting]")?.getAttribute("data-waiting");
  document.querySelector('.tabs a[href$="/clarifications"]')?.setAttribute("data-waiting", waiting ?? "");
  document.title = waiting ? `(${waiting}) ${title}` : title;
}

/**
 * Leaves the conversations that have not changed where they are, since someone may be typing in one.
 * @param {HTMLElement} list
 * @param {HTMLElement} fresh
 */
function merge(list, fresh) {
  const wanted = [...fresh.children].map((item) => {
    const old = item.id ? document.getElementById(item.id) : null;
    if (old && old.dataset.version === item.getAttribute("data-version")) {
      return old;
    }
    const typed = old?.querySelector("textarea")?.value;
    if (typed) {
      item.querySelector("textarea")?.append(typed);
      item.querySelector("details")?.setAttribute("open", "");
    }
    return item;
  });
  for (const old of [...list.children].filter((item) => !wanted.includes(item))) {
    old.remove();
  }
  for (const [place, item] of wanted.entries()) {
    if (list.children[place] !== item) {
      list.insertBefore(item, list.children[place] ?? null);
    }
  }
  list.dataset.version = fresh.dataset.version;
}

/**
 * Fetching the list marks it as read, so the notice is taken from the same page.
 * @param {HTMLElement} list
 * @param {number} version
 */
async function catchUp(list, version) {
  if (version <= Number(list.dataset.version)) {
    return;
  }
  const fresh = await fetchFresh(list);
  if (!fresh) {
    setTimeout(() => catchUp(list, version), RETRY_MS);
  } else if (Number(fresh.dataset.version) > Number(list.dataset.version)) {
    inbox.innerHTML = fresh.ownerDocument.getElementById("inbox")?.innerHTML ?? "";
    merge(list, fresh);
    showMark();
  }
}

onContestEvent("clarifications", ({ version, html }) => {
  if (conversations) {
    catchUp(conversations, version);
  } else {
    inbox.innerHTML = html;
    showMark();
  }
});

on("click", "[data-canned]", (button) => {
  const answer = button.closest("form")?.querySelector("textarea");
  if (answer) {
    answer.value = button.textContent ?? "";
  }
});

showMark();
