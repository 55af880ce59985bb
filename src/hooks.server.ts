// There is no server: this fills the blanks of app.html as each page is prerendered.
import { building } from '$app/environment';
import { base } from '$app/paths';
import type englishApp from '$lib/i18n/en/app';
import type englishPage from '$lib/i18n/en/page';
import { packFor } from '$lib/i18n/dictionary.svelte';
import { LANGUAGE_FACTS, LANGUAGES, type Language } from '$lib/i18n/languages';
import type { Handle } from '@sveltejs/kit';
import { withPreloads } from '../scripts/preloads';
import { packFile } from '../scripts/word-packs';

const files = import.meta.glob('./lib/i18n/*/{app,page}.ts', { eager: true, import: 'default' });
const appWords = (id: Language): typeof englishApp => files[`./lib/i18n/${id}/app.ts`] as typeof englishApp;
const pageWords = (id: Language): typeof englishPage =>
  files[`./lib/i18n/${id}/page.ts`] as typeof englishPage;

/** A chat app runs no script, and its readers' language is unknown, so a preview speaks two. */
const PREVIEW_LANGUAGES: Language[] = ['zh', 'en'];

const escaped = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

/** What the script in app.html needs to choose a language, fetch its words, and speak without them. */
function languageTable(route: string | null): string {
  const packs = building ? new Set(['board', packFor(route)]) : [];
  return JSON.stringify(
    LANGUAGES.map((id) => ({
      tag: LANGUAGE_FACTS[id].tag,
      askedBy: LANGUAGE_FACTS[id].askedBy.source,
      words: [...packs].map((pack) => `${base}/${packFile(id, pack)}`),
      tooOld: pageWords(id).tooOld,
      notLoaded: pageWords(id).notLoaded,
    })),
  );
}

function blanksOf(route: string | null): Record<string, string> {
  const subject =
    (['merge', 'battle', 'expedition'] as const).find((game) => route?.startsWith(`/${game}`)) ?? 'name';
  const titleOf = (key: typeof subject): string =>
    PREVIEW_LANGUAGES.map((id) => appWords(id).brush[key]).join(' ');
  return {
    site: titleOf('name'),
    title: titleOf(subject),
    description: PREVIEW_LANGUAGES.map((id) => pageWords(id).preview[subject]).join(' '),
    languages: languageTable(route),
  };
}

export const handle: Handle = ({ event, resolve }) => {
  const blanks = blanksOf(event.route.id);
  return resolve(event, {
    transformPageChunk: ({ html }) =>
      (building ? withPreloads(html, base) : html).replace(/%hezhan\.(\w+)%/g, (_, name) =>
        escaped(blanks[name]),
      ),
  });
};
