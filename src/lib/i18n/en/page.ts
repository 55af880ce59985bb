/** Written into each page's HTML, for when the app cannot speak: `hooks.server.ts` reads it. */
export default {
  tooOld: 'This browser is too old for Hezhan. Please update it, or open this page in another.',
  notLoaded: 'Part of Hezhan did not arrive. Check your connection, then tap here to try again.',
  preview: {
    name: 'Three little games for your thumb. No signal needed.',
    merge: 'Match three, and grow a blade of grass into a sky palace.',
    battle: 'Line up the five elements, and watch them fight it out.',
    expedition: 'Merge your army by day, and watch it fight. Twelve days, three lanterns.',
  },
};
