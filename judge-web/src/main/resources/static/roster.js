/** The box that ticks every member of a group. */
import { on } from "/static/site.js";

on("change", "[data-tick-all]", (all) => {
  for (const box of document.querySelectorAll('input[name="account"]')) {
    if (box instanceof HTMLInputElement && all instanceof HTMLInputElement) {
      box.checked = all.checked;
    }
  }
});
