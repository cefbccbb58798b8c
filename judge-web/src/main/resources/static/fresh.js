/**
 * Fetches a page again, for the present state of one of its parts.
 * @param {HTMLElement} part has an id, and its page's address in `data-url`
 * @returns {Promise<HTMLElement | null>} null if the page cannot be had just now
 */
export async function fetchFresh(part) {
  try {
    const response = await fetch(part.dataset.url ?? "");
    return new DOMParser().parseFromString(await response.text(), "text/html").getElementById(part.id);
  } catch {
    return null;
  }
}
