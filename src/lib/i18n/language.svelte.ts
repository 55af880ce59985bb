import { browser } from '$app/environment';
import { LANGUAGE_FACTS, matchLanguage, type Language } from './languages';
import { groupNumbersBy } from './numbers';

/** Only `speak` changes it. The script in `app.html` has set `lang` before the first paint. */
export const language = $state<{ current: Language }>({
  current: matchLanguage(browser ? [document.documentElement.lang] : []),
});

export const locale = (): string => LANGUAGE_FACTS[language.current].locale;

groupNumbersBy(() => LANGUAGE_FACTS[language.current].thousands);
