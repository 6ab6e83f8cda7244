(longestHtml) => {
  const within = (from, to, limit) => Math.max(0, Math.min(to, limit) - Math.max(from, 0));
  const images = [...document.images].slice(0, 200).flatMap((image) => {
    const box = image.getBoundingClientRect();
    if (!box.width || !box.height || !image.checkVisibility({ visibilityProperty: true })) return [];
    // With srcset, an element's natural size is divided by the density that was picked. A plain copy has the file's own.
    const plain = Object.assign(new Image(), { src: image.complete ? image.currentSrc : "" });
    const width = plain.naturalWidth || image.naturalWidth;
    const cropped = getComputedStyle(image).objectFit === "cover" && image.naturalHeight;
    const shown = cropped ? Math.max(box.width, (box.height * image.naturalWidth) / image.naturalHeight) : box.width;
    return [{
      url: image.currentSrc || image.src,
      naturalWidth: width,
      neededWidth: Math.ceil(shown * devicePixelRatio),
      lazy: image.loading === "lazy",
      share: (within(box.left, box.right, innerWidth) * within(box.top, box.bottom, innerHeight)) / (innerWidth * innerHeight),
      zoomable: getComputedStyle(image).cursor === "zoom-in" || image.closest("a")?.href === image.currentSrc ||
        !!image.closest("[class*=zoom i], [class*=lightbox i], [data-zoom]"),
    }];
  });
  const html = (document.doctype ? "<!doctype html>" : "") + (document.documentElement?.outerHTML ?? "");
  return JSON.stringify({ ...window[Symbol.for("plumbline")], images, html: html.slice(0, longestHtml).toWellFormed() });
}
