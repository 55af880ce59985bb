import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';

const components = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.svelte'))
  .sort()
  .map((file) => resolve('src', file));

/**
 * The class that scopes a component's styles: its place in a list, where Svelte's own is 14 characters.
 * @param {string} filename
 * @returns {string}
 */
export function shortClassOf(filename) {
  const path = resolve(filename);
  // One that was made while the development server runs.
  if (!components.includes(path)) components.push(path);
  return `_${components.indexOf(path).toString(36)}`;
}
