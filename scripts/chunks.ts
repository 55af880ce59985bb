// Left to itself the bundler makes over a hundred small files, which compress badly and queue on a slow line.
import type { Plugin } from 'vite';

/** Each chunk takes the modules named here and all that they use, unless an earlier chunk has them. */
const CHUNKS: Record<string, RegExp> = {
  frame: /kit\/src\/runtime\/client\/entry|generated\/root\.js|routes\/\+(layout|error)/,
  board: /routes\/merge\/play\//,
  sound: /platform\/audio\//,
  kit: /lib\/(core|platform|ui|ui\/icons)\/[^/]+$/,
  'merge-extras': /merge\/ui\/(play\/(Extras|Ghost)|board\/motion)/,
  home: /routes\/\+page/,
  'merge-pages': /(lib|routes)\/merge\//,
  'battle-saves': /battle\/(controller\/parts|link\/)/,
  'battle-play': /routes\/battle\/(play|free|shared)\//,
  'battle-pages': /(lib|routes)\/battle\//,
  notices: /ui\/notices\//,
};

/** Chromium compiles these as they download, off the main thread, instead of a function at a time while starting. */
const COMPILED_AHEAD = ['frame', 'board', 'merge-extras', 'home'];

const withSlashes = (id: string): string => id.replaceAll('\\', '/');

export const chunks = (): Plugin => ({
  name: 'hezhan-chunks',
  // Kit unpacks Svelte's whole namespace, which keeps every export of it in the first chunk.
  transform: {
    filter: { id: /kit[\\/]src[\\/]runtime[\\/]client[\\/]client\.js/ },
    handler: (code) =>
      code.replace('const { onMount, tick } = svelte;', "import { onMount, tick } from 'svelte';"),
  },
  // Last, as the hint counts only on a file's first line, where Vite puts a line of its own.
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && COMPILED_AHEAD.includes(file.name))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
  config: (_, { isSsrBuild }) =>
    isSsrBuild
      ? {}
      : {
          build: {
            rolldownOptions: {
              // Or whoever imports one thing from an index would load all that it lists.
              treeshake: {
                moduleSideEffects: [
                  {
                    test: /(svelte[\\/]src[\\/](.*[\\/])?index(-client)?\.js|src[\\/]lib[\\/].*\.ts)$/,
                    sideEffects: false,
                  },
                ],
              },
              output: {
                codeSplitting: {
                  groups: Object.entries(CHUNKS).map(([name, modules]) => ({
                    name,
                    test: (id: string) => modules.test(withSlashes(id)),
                  })),
                },
              },
            },
          },
        },
});
