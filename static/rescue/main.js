// The loader mends every file but itself.

const STALL_MILLISECONDS = 30000;

// Nothing can be drawn while either of them hangs, not even an offer to try again.
setTimeout(() => {
  if (!("oneCoinLoader" in window) || document.styleSheets.length === 0) location.reload();
}, STALL_MILLISECONDS);

// A damaged loader is asked for under a new address.
addEventListener("load", () => {
  const broken = /** @type {HTMLScriptElement} */ (document.querySelector("script[data-pages]"));
  if ("oneCoinLoader" in window) return;
  const script = Object.assign(document.createElement("script"), { src: `${broken.src}?again=${Math.random()}` });
  Object.assign(script.dataset, broken.dataset);
  document.head.append(script);
});
