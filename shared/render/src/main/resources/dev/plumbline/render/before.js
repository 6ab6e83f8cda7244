// Runs before any script of the page. The browser has no network, so this only spares pages a wait for what cannot work.
(() => {
  for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection", "WebTransport", "SharedWorker"]) delete window[name];
  window.open = () => null;
  HTMLFormElement.prototype.submit = () => {};
  addEventListener("submit", (event) => event.preventDefault(), true);

  const vitals = (window[Symbol.for("plumbline")] = { lcp: null, cls: 0 });
  const observe = (type, take) =>
    new PerformanceObserver((list) => list.getEntries().forEach(take)).observe({ type, buffered: true });
  observe("largest-contentful-paint", (paint) => (vitals.lcp = Math.round(paint.startTime)));

  // CLS is the worst burst of shifts: each within a second of the last, and all within five.
  let burst = null;
  observe("layout-shift", (shift) => {
    const at = shift.startTime;
    if (!burst || at - burst.last > 1000 || at - burst.first > 5000) burst = { first: at, sum: 0 };
    burst.last = at;
    burst.sum += shift.value;
    vitals.cls = Math.max(vitals.cls, burst.sum);
  });
})();
