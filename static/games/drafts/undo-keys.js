// Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y, on any keyboard.

const OTHER_SCRIPT = /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u;
const TYPING = "dialog *, textarea, input:not([type=radio], [type=checkbox], [type=range], [type=file])";

/** @param {(way: 1 | -1) => void} travel */
export function listenForUndo(travel) {
  addEventListener("keydown", (event) => {
    // Ctrl with Alt is AltGr, which types a letter.
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    if (event.target instanceof Element && event.target.matches(TYPING)) return;
    // Latin layouts move the letters about. The others have no Z, and go by the key's place.
    const letter = (OTHER_SCRIPT.test(event.key) ? event.code.replace("Key", "") : event.key).toUpperCase();
    if (letter !== "Z" && letter !== "Y") return;
    event.preventDefault();
    travel(letter === "Y" || event.shiftKey ? 1 : -1);
  });
}
