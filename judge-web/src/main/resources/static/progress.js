/** Follows work in the background, and shows the page anew when it has ended. */

for (const box of document.querySelectorAll("[data-progress]")) {
  const bar = box.querySelector("progress");
  const label = box.querySelector('[role="status"]');
  const address = box.getAttribute("data-progress") ?? "";
  const events = new EventSource(address);
  events.addEventListener("step", (event) => {
    /** @type {{label: string, done: number, total: number}} */
    const step = JSON.parse(event.data);
    label?.replaceChildren(step.label);
    if (bar && step.total > 0) {
      bar.max = step.total;
      bar.value = step.done;
    }
  });
  events.addEventListener("end", () => {
    events.close();
    // Not a reload, which would send a refused form again.
    location.replace(address.replace(/\/events$/, "") + location.search);
  });
}

export {};
