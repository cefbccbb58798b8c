// Puts each sample's picture under its output, and takes away one that could not be drawn.
for (const picture of document.querySelectorAll("[data-picture-of]")) {
  const image = /** @type {HTMLImageElement} */ (picture.querySelector("img"));
  if (image.complete && image.currentSrc && !image.naturalWidth) {
    picture.remove();
  } else {
    image.addEventListener("error", () => picture.remove());
    const sample = picture.getAttribute("data-picture-of");
    document.querySelector(`.sample[data-sample="${sample}"] > :last-child`)?.append(picture);
  }
}
