interface LanguageFacts {
  /** Its name for itself. */
  name: string;
  /** For the `lang` attribute. */
  tag: string;
  /** For `Intl`'s dates. */
  locale: string;
  /** What stands between a number's groups of three digits. */
  thousands: string;
  /** The browser's tags that ask for it. Its id and its own tag must match too, and no other language's. */
  askedBy: RegExp;
}

/** Each has a folder of dictionaries, named by its id. */
export const LANGUAGE_FACTS = {
  zh: {
    name: '简体中文',
    tag: 'zh-CN',
    locale: 'zh-CN',
    thousands: ',',
    askedBy: /^zh\b(?!-(Hant|TW|HK|MO))/i,
  },
  'zh-Hant': {
    name: '繁體中文',
    tag: 'zh-Hant',
    locale: 'zh-TW',
    thousands: ',',
    askedBy: /^zh-(Hant|TW|HK|MO)/i,
  },
  en: { name: 'English', tag: 'en', locale: 'en-GB', thousands: ',', askedBy: /^en\b/i },
} satisfies Record<string, LanguageFacts>;

export type Language = keyof typeof LANGUAGE_FACTS;
export const LANGUAGES = Object.keys(LANGUAGE_FACTS) as Language[];

/** The language of the first of the given tags that the app speaks, or else English. */
export function matchLanguage(tags: readonly string[]): Language {
  return tags.flatMap((tag) => LANGUAGES.filter((id) => LANGUAGE_FACTS[id].askedBy.test(tag)))[0] ?? 'en';
}
