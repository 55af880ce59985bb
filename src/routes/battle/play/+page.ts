// It has nothing to draw until the save has been read.
export const ssr = false;
