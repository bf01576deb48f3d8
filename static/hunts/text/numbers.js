/** With a true minus sign. @param {number} by */
export function signed(by) {
  return `${by > 0 ? "+" : "−"}${Math.abs(by)}`;
}
