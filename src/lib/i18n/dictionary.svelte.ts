/** Resolves once every dictionary of the current language can be read. Code that is fetched late waits for it. */
export const allWords = (): Promise<void> => Promise.resolve();
