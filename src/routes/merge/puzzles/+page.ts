// The page is drawn from its query and the save, and a prerendered one has neither.
export const ssr = false;
