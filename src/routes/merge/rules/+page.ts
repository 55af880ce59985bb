// Drawn in the browser alone, so that its pictures are not shipped a second time in the page.
export const ssr = false;
