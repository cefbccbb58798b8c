/** Forms that send their files as soon as they are chosen or dropped, and show how far they have come. */

import { csrfToken } from "./site.js";

/**
 * @typedef {{message?: string, location?: string, findings?: {severity: string, file: string, message: string}[]}} Answer
 */

/**
 * @param {HTMLElement} alert
 * @param {Answer | null} answer
 */
function refuse(alert, answer) {
  const cause = answer?.message ?? document.body.dataset.offline ?? "";
  const others = (answer?.findings ?? [])
    .filter((finding) => finding.severity === "ERROR" && !cause.includes(finding.message))
    .map((finding) => [finding.file, finding.message].filter(Boolean).join(": "));
  alert.textContent = [cause, ...others].join("\n");
  alert.hidden = false;
}

/** @param {HTMLFormElement} form */
function send(form) {
  const input = /** @type {HTMLInputElement} */ (form.querySelector('input[type="file"]'));
  const box = /** @type {HTMLElement} */ (form.querySelector(".upload-progress"));
  const bar = /** @type {HTMLProgressElement} */ (box.querySelector("progress"));
  const status = /** @type {HTMLElement} */ (box.querySelector('[role="status"]'));
  const cancel = /** @type {HTMLButtonElement} */ (box.querySelector("button"));
  const alert = /** @type {HTMLElement} */ (form.querySelector('[role="alert"]'));
  if (!input.files?.length || (form.dataset.question && !confirm(form.dataset.question))) {
    input.value = "";
    return;
  }
  // Unlike fetch, this reports an upload's progress.
  const request = new XMLHttpRequest();
  request.open("POST", form.action);
  request.responseType = "json";
  request.setRequestHeader("Accept", "application/json");
  request.setRequestHeader("X-CSRF-Token", csrfToken());
  request.upload.addEventListener("progress", ({ loaded, total }) => {
    bar.value = loaded / total;
    status.textContent = `${Math.floor((100 * loaded) / total)}%`;
  });
  request.upload.addEventListener("load", () => {
    bar.removeAttribute("value");
    status.textContent = form.dataset.reading ?? "";
    cancel.hidden = true;
  });
  request.addEventListener("load", () => {
    if (request.status === 200 && request.response?.location) {
      location.assign(request.response.location);
    } else {
      refuse(alert, request.response);
    }
  });
  request.addEventListener("error", () => refuse(alert, null));
  request.addEventListener("loadend", () => {
    box.hidden = true;
    input.disabled = false;
    input.value = "";
  });
  cancel.onclick = () => request.abort();
  request.send(new FormData(form));
  input.disabled = true;
  bar.value = 0;
  status.textContent = "";
  alert.hidden = true;
  cancel.hidden = false;
  box.hidden = false;
}

/** @param {HTMLFormElement} form */
export function acceptUploads(form) {
  const zone = /** @type {HTMLElement} */ (form.querySelector(".dropzone"));
  const input = /** @type {HTMLInputElement} */ (zone.querySelector("input"));
  input.addEventListener("change", () => send(form));
  zone.addEventListener("dragover", (event) => {
    event.preventDefault();
    zone.classList.add("active");
  });
  zone.addEventListener("dragleave", () => zone.classList.remove("active"));
  zone.addEventListener("drop", (event) => {
    event.preventDefault();
    zone.classList.remove("active");
    if ([...(event.dataTransfer?.items ?? [])].some((item) => item.webkitGetAsEntry()?.isDirectory)) {
      refuse(/** @type {HTMLElement} */ (form.querySelector('[role="alert"]')), { message: form.dataset.folder });
    } else if (event.dataTransfer && !input.disabled) {
      input.files = event.dataTransfer.files;
      send(form);
    }
  });
}
