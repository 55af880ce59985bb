export const LANGUAGES = ['zh', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each language's name for itself, and its tag for the `lang` attribute. */
export const LANGUAGE_FACTS: Record<Language, { name: string; tag: string }> = {
  zh: { name: '中文', tag: 'zh-CN' },
  en: { name: 'English', tag: 'en' },
};

/** The first of the given tags that the app speaks. */
export function matchLanguage(tags: readonly string[]): Language {
  return tags.flatMap((tag) => LANGUAGES.filter((language) => tag.startsWith(language)))[0] ?? 'en';
}
