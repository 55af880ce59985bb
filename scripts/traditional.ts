// Traditional Chinese is the Simplified, converted: `build-traditional.ts` writes its folder.
import { Converter } from 'opencc-js/cn2t';

/** Applied after conversion, where it picks the wrong character or leaves a mainland word. */
const CORRECTIONS: [wrong: string | RegExp, right: string][] = [
  [/“([^”\n]*)”/g, '「$1」'],
  // Alone, 克 is the stage's stamp, which is the same in every language.
  [/(?<![攻巧])克(?![服力」'])/g, '剋'],
  [/(?<=[生相])克/g, '剋'],
  [/隻(?=[能有是要站])/g, '只'],
  ['出徵', '出征'],
  ['只貓', '隻貓'],
  ['捱打', '挨打'],
  ['復盤', '覆盤'],
  ['賬', '帳'],
  ['臺', '台'],
  ['加載', '載入'],
  ['窗口', '視窗'],
  ['當前', '目前'],
  ['回放', '重播'],
  ['振動', '震動'],
  ['檢視', '查看'],
];

const convert = Converter({ from: 'cn', to: 'twp' });

export const toTraditional = (text: string): string =>
  CORRECTIONS.reduce((fixed, [wrong, right]) => fixed.replaceAll(wrong, right), convert(text));
