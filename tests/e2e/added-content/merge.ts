export const edits = [];

export function mergeTests() {}
