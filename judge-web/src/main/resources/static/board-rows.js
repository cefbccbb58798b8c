/** Puts the rows that the server has rendered on a board, and slides them to their places. */

const SLIDE_MS = 700;

/**
 * @typedef {object} Line
 * @property {string} team
 * @property {string} place the HTML of the rank's cell; empty when it has not changed
 * @property {string} cells the HTML of the others; empty when they have not changed
 */

/**
 * @param {HTMLTableRowElement | undefined} row made when there is none
 * @param {Line} line
 * @returns {HTMLTableRowElement}
 */
export function fill(row, line) {
  const filled = row ?? document.createElement("tr");
  filled.dataset.team = line.team;
  if (!line.cells) {
    if (line.place) {
      filled.cells[0].outerHTML = line.place;
    }
    return filled;
  }
  const before = [...filled.cells].map((cell) => cell.textContent);
  filled.innerHTML = (line.place || filled.cells[0].outerHTML) + line.cells;
  for (const cell of filled.querySelectorAll("td.cell")) {
    const was = before[/** @type {HTMLTableCellElement} */ (cell).cellIndex];
    cell.classList.toggle("changed", was !== undefined && was !== cell.textContent);
  }
  return filled;
}

/**
 * @param {HTMLTableSectionElement} body
 * @param {HTMLTableRowElement[]} rows in their new order
 */
export function arrange(body, rows) {
  if (rows.length === body.rows.length && rows.every((row, index) => row === body.rows[index])) {
    return;
  }
  const tops = new Map([...body.rows].map((row) => [row, row.offsetTop]));
  body.replaceChildren(...rows);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
    return;
  }
  const shifts = rows.map((row) => (tops.get(row) ?? row.offsetTop) - row.offsetTop);
  rows.forEach((row, index) => {
    if (shifts[index]) {
      const zIndex = shifts[index] > 0 ? 2 : 1;
      row.animate(
        { translate: [`0 ${shifts[index]}px`, "0 0"], zIndex: [zIndex, zIndex] },
        { duration: SLIDE_MS, easing: "ease-in-out" },
      );
    }
  });
}
