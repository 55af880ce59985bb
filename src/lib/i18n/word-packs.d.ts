declare module 'virtual:word-packs' {
  type Dictionaries = Record<string, unknown>;
  /** By language, then by pack. */
  export const packs: Record<string, Record<string, () => Promise<{ default: Dictionaries }>>>;
  /** English, outside the browser: for unit tests. */
  export const builtIn: Dictionaries;
}
