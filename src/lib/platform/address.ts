import { base } from '$app/paths';

/** An address in the app, under whatever folder it is hosted in. */
export const address = (path: `/${string}`): string => base + path;
