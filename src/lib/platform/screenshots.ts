// The pictures that an install dialog shows, the browser's and the app's own. `npm run pictures` makes them in
// `static/`, and they stay out of the precache.

const NARROW = { width: 585, height: 1266 };
const WIDE = { width: 1280, height: 800 };

export const SCREENSHOTS = (['home', 'merge', 'battle', 'expedition'] as const).flatMap((scene) => [
  { scene, file: `screenshots/${scene}-narrow.webp`, ...NARROW },
  { scene, file: `screenshots/${scene}-wide.webp`, ...WIDE },
]);
