/**
 * Replaces every match, and fails if there is none: text that another tool wrote may have changed.
 * @param {string} text
 * @param {string | RegExp} pattern
 * @param {(match: string, ...groups: string[]) => string} replacement
 */
export function patch(text, pattern, replacement) {
  const isFound = typeof pattern === 'string' ? text.includes(pattern) : text.search(pattern) >= 0;
  if (!isFound) throw new Error(`The build expected to find ${pattern} in:\n${text.slice(0, 200)}…`);
  return text.replaceAll(pattern, replacement);
}
