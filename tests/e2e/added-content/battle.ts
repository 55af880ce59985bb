export const edits = [];

export function battleTests() {}
