// Left to itself the bundler makes over a hundred small files, which compress badly and queue on a slow line.
import type { Plugin } from 'vite';

/** Each chunk takes the modules named here and all that they use, unless an earlier chunk has them. */
const CHUNKS: Record<string, RegExp> = {
  frame: /kit\/src\/runtime\/client\/entry|generated\/root\.js|hooks\.client|routes\/\+(layout|error)/,
  board: /routes\/merge\/play\//,
  sound: /platform\/audio\//,
  kit: /lib\/(core|platform|save|i18n|ui|ui\/icons)\/[^/]+$/,
  notices: /ui\/notices\//,
  'village-signs': /lib\/village\/index/,
  'merge-extras': /merge\/ui\/(play\/(late|Ghost)|board\/motion)/,
  // What the home screen shows of the two games that fight. They read it too, and need none of the home screen.
  'battle-signs':
    /battle\/(campaign\/index|controller\/parts|ui\/addresses|stage\/art\/(wood|fire|earth|metal|water|herbalist|lion))|expedition\/(controller\/parts|ui\/addresses)/,
  home: /routes\/\+page/,
  'village-scene': /routes\/village\/OwnVillage/,
  'merge-pages': /(lib|routes)\/merge\/(?!.*puzzle)/,
  puzzles: /routes\/merge\/puzzles\//,
  'battle-saves': /battle\/link\//,
  // A level and an expedition both start on these.
  'battle-floor': /battle\/ui\/(BattleScreen|arena\/|words)/,
  'battle-play': /routes\/battle\/(play|free|shared)\//,
  'battle-pages': /(lib|routes)\/battle\//,
  // The village and the settings read these, and need none of the Expedition's screens.
  'expedition-tables': /expedition\/content\//,
  'expedition-camp': /routes\/expedition\/play\//,
  expedition: /(lib|routes)\/expedition\//,
  village: /routes\/village\/\+page/,
};

/** Most of these runs at a start. The hint is V8's: https://v8.dev/blog/explicit-compile-hints */
const COMPILED_AHEAD = [
  'frame',
  'board',
  'kit',
  'home',
  'battle-signs',
  'battle-floor',
  'battle-play',
  'expedition-tables',
  'expedition-camp',
];

const groups = Object.entries(CHUNKS).map(([name, modules]) => ({
  name,
  test: (id: string) => modules.test(id.replaceAll('\\', '/')),
}));

export const chunks = (): Plugin => ({
  name: 'hezhan-chunks',
  generateBundle: {
    // Last, as the hint counts only on a file's first line.
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && COMPILED_AHEAD.includes(file.name))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
  config: (_, { isSsrBuild }) =>
    isSsrBuild ? {} : { build: { rolldownOptions: { output: { codeSplitting: { groups } } } } },
});
