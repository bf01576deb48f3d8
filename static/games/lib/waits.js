// Waiting for time to pass, and for the next page.

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** It keeps its button busy while that page loads. @param {string} path */
export function visit(path) {
  location.assign(path);
  return sleep(3000);
}
