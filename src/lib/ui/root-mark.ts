// Tells the whole page's styles what is on screen. A `:has()` on `html` or `body` would do the same, but the browser
// would then check it, and restyle what hangs on it, whenever any element comes or goes.

/** The next screen may come before the last has gone. */
const holders = { 'data-playing': 0, 'data-own-sun': 0 };

/** Sets an attribute on the root, until the returned function is called. */
export function markRoot(name: keyof typeof holders): () => void {
  const count = (change: number): void =>
    void document.documentElement.toggleAttribute(name, (holders[name] += change) > 0);
  count(1);
  return () => count(-1);
}
