// The loader mends every file but itself. If it came damaged, this asks for it under a new address.

addEventListener("load", () => {
  const broken = /** @type {HTMLScriptElement} */ (document.querySelector("script[data-pages]"));
  if ("oneCoinLoader" in window) return;
  const script = Object.assign(document.createElement("script"), { src: `${broken.src}?again=${Math.random()}` });
  Object.assign(script.dataset, broken.dataset);
  document.head.append(script);
});
