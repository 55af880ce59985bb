// Drawings are written to be read, and shrunk here whenever one is imported with `?raw`.
import { readFileSync } from 'node:fs';
import { optimize } from 'svgo';
import type { Plugin } from 'vite';

/** Classes stay, for CSS and scripts to find. So do the ids that something refers to, under their own names. */
export const shrink = (svg: string): string =>
  optimize(svg, {
    multipass: true,
    floatPrecision: 2,
    plugins: [
      {
        name: 'preset-default',
        params: {
          overrides: {
            // Drawings share a page, where shortened ids would clash.
            cleanupIds: { minify: false },
            // A group with a class turns about its own origin, which its one child need not share.
            moveGroupAttrsToElems: false,
            moveElemsAttrsToGroup: false,
          },
        },
      },
    ],
  }).data;

export const drawings = (): Plugin => ({
  name: 'hezhan-drawings',
  enforce: 'pre',
  load: {
    filter: { id: /\.svg\?raw$/ },
    handler(id) {
      const file = id.replace('?raw', '');
      this.addWatchFile(file);
      return `export default ${JSON.stringify(shrink(readFileSync(file, 'utf8')))};`;
    },
  },
});
