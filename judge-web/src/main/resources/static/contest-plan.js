/** The settings form: moves its times, which come in UTC, to the viewer's zone, and suggests an id. */

const MAX_SLUG = 36;

/** @param {string} id */
const input = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

const zone = input("zone");
// A form that comes back with an error has its zone already.
if (!zone.value) {
  for (const field of [input("start"), input("deadline")].filter(({ value }) => value)) {
    const moment = new Date(`${field.value}Z`);
    field.value = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  }
  zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
  input("zone-name").textContent = zone.value;
}

const slug = input("slug");
let suggested = "";
input("title").addEventListener("input", () => {
  if (slug?.value === suggested) {
    const words =
      input("title")
        .value.toLowerCase()
        .match(/[a-z0-9]+/g) ?? [];
    suggested = words.join("-").slice(0, MAX_SLUG);
    slug.value = suggested;
  }
});
