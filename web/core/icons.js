import { html } from "./lit.js";

const PATHS = {
  check: "M5 13l4 4L19 7",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  first: "M6 6v12M18 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  arrow: "M4 12h16M14 6l6 6-6 6",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
  reset: "M4 4v5h5M4.6 9A8 8 0 114 13",
  hint: "M10 21h4M9 17v-2.8a6 6 0 116 0V17z",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  screen: "M3 5h18v11H3zM8 20h8M12 16v4",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 018 0v3",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8M4 21a8 6 0 0116 0",
  sun: "M12 8a4 4 0 100 8 4 4 0 000-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M19 5l-1.4 1.4M5 19l1.4-1.4M19 19l-1.4-1.4",
  moon: "M20 14.5A8.5 8.5 0 119.5 4 7 7 0 0020 14.5",
};

/**
 * A decorative icon, in the size and colour of the text around it.
 * @param {keyof typeof PATHS} name
 */
export function icon(name) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;
}
