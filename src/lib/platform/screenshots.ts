// The pictures that an install dialog shows, the browser's and the app's own. `npm run pictures` makes them in
// `static/`, and they stay out of the precache.

const NARROW = { width: 585, height: 1266 };
const WIDE = { width: 1280, height: 800 };

export const SCREENSHOTS = (['home', 'merge', 'battle'] as const).flatMap((scene) => {
  const label = { home: '合战 Hezhan', merge: '求合体 Merge Village', battle: '元素战争 Element War' }[scene];
  return [
    { scene, label, file: `screenshots/${scene}-narrow.webp`, ...NARROW },
    { scene, label, file: `screenshots/${scene}-wide.webp`, ...WIDE },
  ];
});
