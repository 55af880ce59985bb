/** When true, things fade instead of flying and nothing shakes. */
export const wantsLessMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;
