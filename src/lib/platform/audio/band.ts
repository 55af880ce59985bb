export type { Instruments as Band } from './instruments';
