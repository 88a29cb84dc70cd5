/**
 * Returns the browser's storage, or null in a browser that blocks it, where even reading the name throws.
 * @param {"localStorage" | "sessionStorage"} name
 */
export function storage(name) {
  try {
    return window[name];
  } catch {
    return null;
  }
}
