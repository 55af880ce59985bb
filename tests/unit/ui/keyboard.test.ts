import { expect, test } from 'vitest';
import { keyOf } from '../../../src/lib/ui/keyboard';

test.each([
  ['QWERTY', 'u', 'KeyU', 'U'],
  ['Russian', 'г', 'KeyU', 'U'],
  ['Russian', 'я', 'KeyZ', 'Z'],
  ['Pinyin', 'Process', 'KeyH', 'H'],
  ['German', 'z', 'KeyY', 'Z'],
  ['French', '&', 'Digit1', '1'],
  ['French', ',', 'KeyM', ','],
  ['a number pad', '3', 'Numpad3', '3'],
  ['any', 'Enter', 'Enter', 'Enter'],
])('on %s, %s at %s is %s', (_, key, code, name) => expect(keyOf({ key, code })).toBe(name));
