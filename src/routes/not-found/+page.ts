// The service worker answers unknown addresses with this page. Left unrendered, it routes by the real address.
export const ssr = false;
