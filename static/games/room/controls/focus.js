// Buttons come and go with each move, and the keyboard's place must not go with them.

let byKeyboard = false;
addEventListener("keydown", () => {
  byKeyboard = true;
});
addEventListener("pointerdown", () => {
  byKeyboard = false;
});

/**
 * Focus that `draw` destroys goes to the element marked `data-home`, and from there to the first
 * action on offer.
 * @param {() => void} draw
 */
export function keepingFocus(draw) {
  const before = document.activeElement;
  draw();
  const lost = before !== null && !before.isConnected;
  // To focus is to lay the page out, and only keys cannot wait for that.
  if (byKeyboard) sendHome(lost);
  else if (lost) setTimeout(() => sendHome(document.activeElement === document.body));
}

/** @param {boolean} lost */
function sendHome(lost) {
  const home = document.querySelector("[data-home]");
  if (!(home instanceof HTMLElement)) return;
  if (lost) home.focus({ preventScroll: true });
  if (!byKeyboard || document.activeElement !== home) return;
  const first = home.querySelector("[data-action]");
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
}
