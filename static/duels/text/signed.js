/** A change of Life: "+2", "−3". @param {number} change */
export function signed(change) {
  return `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
}
