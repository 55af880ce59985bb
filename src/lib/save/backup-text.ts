// Undoes what editors, spreadsheets, mail and chat apps do to a backup. A backup is written in so few
// characters that all others can be dropped, and its check proves the result. Each step is one pass.

/** What a file's bytes become when they are not UTF-8. In a backup, that is a curled quote. */
const UNDECODED = '\uFFFD';

const RTF_TOKEN = /\\([\\{}])|\\u(\d+) ?(?:\\'..|\?)?|(\\'..|\\[lr]dblquote ?)|\\[a-z]+(?:-?\d+)? ?|[{}]/g;

const fromRtf = (text: string): string =>
  text.replace(RTF_TOKEN, (_, literal?: string, code?: string, quote?: string) =>
    code ? String.fromCharCode(Number(code)) : quote ? '"' : (literal ?? ''),
  );

const fromPercents = (text: string): string =>
  text.replace(/(?:%[0-9a-f]{2}){1,300}/gi, (run) => new URLSearchParams(`run=${run}`).get('run')!);

const fromEntities = (text: string): string =>
  text
    .replace(/&#(x[0-9a-f]{1,4}|\d{1,5});/gi, (_, code: string) => String.fromCharCode(Number(`0${code}`)))
    .replace(/&(?:amp;)?(?:quot|[lr]dquo);/g, '"')
    .replace(/&(?:nbsp|shy|gt);/g, '');

/** Letter by letter: normalising a long run of combining marks takes time by the square of its length. */
const toAscii = (text: string): string =>
  text
    .replace(/[“”„‟«»″「」‘’']/g, '"')
    .replaceAll(UNDECODED, '"')
    .replace(/\P{ASCII}/gu, (letter) => letter.normalize('NFKC'))
    .replace(/[‐-―−]/g, '-');

/** The kind of file that the text came in, where that could be why it does not open. */
export type Wrapping = 'document' | 'spreadsheet';

/** How RTF, PDF, zipped office files and older Word files begin. */
const DOCUMENT = /^(?:\s*\{\\rtf|%PDF-|PK\p{Cc}{2}|\uFFFD{2}\p{Cc}\uFFFD)/u;

export function unwrapBackup(raw: string): { text: string; wrapping?: Wrapping } {
  const unformatted = (raw.includes('{\\rtf') ? fromRtf(raw) : raw)
    .replace(/\p{Cc}/gu, '')
    .replace(/<\/?[a-z][^<>{}]*>/gi, '')
    .replace(/\s/g, '');
  const plain = toAscii(fromEntities(fromPercents(fromPercents(unformatted))))
    .replace(/[^0-9A-Za-z.:,"\\{}[\]-]/g, '')
    .replace(/,(?=[}\]])/g, '');
  const doubled = plain.includes('app"":""hezhan');
  return {
    text: doubled ? plain.replaceAll('""', '"') : plain,
    wrapping: DOCUMENT.test(raw) ? 'document' : raw.includes('""hezhan""') ? 'spreadsheet' : undefined,
  };
}
