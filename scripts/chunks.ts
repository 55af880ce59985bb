// Left to itself the bundler makes over a hundred small files, which compress badly and queue on a slow line.
import type { Plugin } from 'vite';

/** Each chunk takes the modules named here and all that they use, unless an earlier chunk has them. */
const CHUNKS: Record<string, RegExp> = {
  frame: /kit\/src\/runtime\/client\/entry|generated\/root\.js|hooks\.client|routes\/\+(layout|error)/,
  board: /routes\/merge\/play\//,
  sound: /platform\/audio\//,
  kit: /lib\/(core|platform|ui|ui\/icons)\/[^/]+$/,
  'village-signs': /lib\/village\/index/,
  'merge-extras': /merge\/ui\/(play\/(Panels|Ghost)|board\/motion)/,
  home: /routes\/\+page/,
  'merge-pages': /(lib|routes)\/merge\//,
  'battle-saves': /battle\/(controller\/parts|link\/)/,
  'battle-play': /routes\/battle\/(play|free|shared)\//,
  'battle-pages': /(lib|routes)\/battle\//,
  notices: /ui\/notices\//,
};

const groups = Object.entries(CHUNKS).map(([name, modules]) => ({
  name,
  test: (id: string) => modules.test(id.replaceAll('\\', '/')),
}));

export const chunks = (): Plugin => ({
  name: 'hezhan-chunks',
  config: (_, { isSsrBuild }) =>
    isSsrBuild ? {} : { build: { rolldownOptions: { output: { codeSplitting: { groups } } } } },
});
