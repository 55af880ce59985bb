import { on } from 'svelte/events';
import { speak } from '../i18n/dictionary.svelte';
import { language } from '../i18n/language.svelte';
import { LANGUAGE_FACTS, matchLanguage } from '../i18n/languages';
import { save } from '../save/save.svelte';
import { settings } from '../save/settings';

/** Read by the script in `app.html`, which sets the language and theme long before IndexedDB answers. */
const FIRST_PAINT_KEY = 'hezhan-look';

/** The theme in force, for what CSS cannot style, such as a canvas. */
export const appearance = $state({ dark: false });

/** Makes the page's language and theme follow the settings, and the browser where those say "auto". */
export function followSettings(): void {
  const choices = $derived(settings());
  $effect(() => {
    const { tag } = LANGUAGE_FACTS[language.current];
    if (document.documentElement.lang !== tag) document.documentElement.lang = tag;
  });
  $effect(() => {
    if (!save.ready) return;
    const systemDark = matchMedia('(prefers-color-scheme: dark)');
    const apply = (): void => {
      // "auto", and a language that this version does not speak, match none.
      void speak(matchLanguage([choices.language, ...navigator.languages]));
      const dark = choices.theme === 'auto' ? systemDark.matches : choices.theme === 'dark';
      const theme = dark ? 'dark' : 'light';
      if (document.documentElement.dataset.theme !== theme) document.documentElement.dataset.theme = theme;
      appearance.dark = dark;
    };
    apply();
    try {
      localStorage.setItem(FIRST_PAINT_KEY, `${choices.language} ${choices.theme}`);
    } catch {
      // Without it, a chosen look arrives a moment after the first paint.
    }
    const stops = [on(systemDark, 'change', apply), on(window, 'languagechange', apply)];
    return () => stops.forEach((stop) => stop());
  });
}
