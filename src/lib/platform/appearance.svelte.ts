import { on } from 'svelte/events';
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
    if (!save.ready) return;
    const systemDark = matchMedia('(prefers-color-scheme: dark)');
    const apply = (): void => {
      const spoken = choices.language === 'auto' ? matchLanguage(navigator.languages) : choices.language;
      const dark = choices.theme === 'auto' ? systemDark.matches : choices.theme === 'dark';
      const root = document.documentElement;
      const theme = dark ? 'dark' : 'light';
      if (root.lang !== LANGUAGE_FACTS[spoken].tag) root.lang = LANGUAGE_FACTS[spoken].tag;
      if (root.dataset.theme !== theme) root.dataset.theme = theme;
      language.current = spoken;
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
