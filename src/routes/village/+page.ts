// Its drawings would otherwise ship twice, in the page and in its script.
export const ssr = false;
