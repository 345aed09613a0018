// Measures the canvas in device pixels, so that each of its pixels lands on one of the screen's.

/** @typedef {{width: number, height: number, density: number}} Viewport device pixels, and how many to a CSS one */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {ResizeObserverSize} [exact] the browser's own count, where it gives one
 * @returns {Viewport}
 */
function measure(canvas, exact) {
  const density = devicePixelRatio;
  const box = canvas.getBoundingClientRect();
  // Only the browser knows how it rounded. But its count ignores an emulated ratio, so it must be close to ours.
  const choose = (/** @type {number} */ estimate, counted = 0) =>
    Math.max(1, Math.abs(counted - estimate) <= 1 ? counted : Math.round(estimate));
  return {
    width: choose(box.width * density, exact?.inlineSize),
    height: choose(box.height * density, exact?.blockSize),
    density,
  };
}

/**
 * Reports the canvas's size now, and whenever it or the pixel ratio changes.
 * @param {HTMLCanvasElement} canvas
 * @param {(viewport: Viewport) => void} report
 */
export function watchViewport(canvas, report) {
  const observer = new ResizeObserver(([entry]) => report(measure(canvas, entry.devicePixelContentBoxSize?.[0])));
  const box = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype ? 'device-pixel-content-box' : 'content-box';
  const watchRatio = () => {
    observer.disconnect();
    observer.observe(canvas, { box }); // which measures afresh
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchRatio, { once: true });
  };
  report(measure(canvas));
  watchRatio();
}
