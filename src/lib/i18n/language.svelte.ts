import { browser } from '$app/environment';
import { matchLanguage, type Language } from './languages';

// A script in the page's head has set `lang` before the first paint.
export const language = $state<{ current: Language }>({
  current: matchLanguage(browser ? [document.documentElement.lang] : []),
});

/** Joins a dictionary's translations. Calling the result gives the current one, reactively. */
export function translated<Text>(versions: Record<Language, Text>): () => Text {
  return () => versions[language.current];
}
