// A language's dictionaries travel in two packs, made by scripts/word-packs.ts: the board's, and the rest.
import { builtIn, packs } from 'virtual:word-packs';
import { language } from './language.svelte';
import type { Language } from './languages';

export type Pack = 'board' | 'rest';

/** What a route needs before it is drawn. The board's pack always comes too. */
export const packFor = (route: string | null): Pack => (route === '/merge/play' ? 'board' : 'rest');

const loaded: Partial<Record<Language, Record<string, unknown>>> = { en: builtIn };
/** The packs that the screens may be reading, so that another language must bring the same. */
const inUse = new Set<Pack>(['board']); // eslint-disable-line svelte/prefer-svelte-reactivity
let wanted = language.current;

/** Calling the result gives `<language>/<name>.ts` in the current language, reactively. */
export function dictionary<Text>(name: string): () => Text {
  return () => {
    const text = loaded[language.current]?.[name];
    if (!text) throw new Error(`The dictionary "${name}" has not arrived: wait for allWords().`);
    return text as Text;
  };
}

/** Fetches the packs in use, then turns to the wanted language. The last wish wins, however they arrive. */
async function catchUp(): Promise<void> {
  const [id, needed] = [wanted, [...inUse]];
  const modules = await Promise.all(needed.map((pack) => packs[id][pack]()));
  loaded[id] = Object.assign({}, loaded[id], ...modules.map((module) => module.default));
  if (id !== wanted || needed.length < inUse.size) return catchUp();
  language.current = id;
}

/** Resolves once a pack's dictionaries can be read. */
export async function loadWords(pack: Pack): Promise<void> {
  inUse.add(pack);
  await catchUp();
}

/** Resolves once every dictionary can be read. Code that is fetched late waits for it. */
export const allWords = (): Promise<void> => loadWords('rest');

/** Changes the language, without a reload. If its words cannot be fetched, the current one stays. */
export async function speak(id: Language): Promise<void> {
  if (id === wanted) return;
  wanted = id;
  try {
    await catchUp();
  } catch (error) {
    if (wanted === id) wanted = language.current;
    throw error;
  }
}
