// Draws a link as a QR code. It is loaded only when one is wanted.
import { encode } from "uqr";

/**
 * @param {string} text
 * @returns {string} The code's width in squares and its dark ones as an SVG path, as JSON.
 */
export function code(text) {
  const { size, data } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return JSON.stringify([size, squares.join("")]);
}
