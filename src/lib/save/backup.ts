import { hashText } from '../core/hash';
import { FORMAT, migrate } from './migrations';
import type { Parts } from './part';
import { isFormat, isPlainObject } from './record';

export const MAX_BACKUP_BYTES = 1_000_000;

type BackupRefusal = 'empty' | 'tooLarge' | 'foreign' | 'cut' | 'altered' | 'newer';
export interface Backup {
  /** The local date on which it was made, as YYYY-MM-DD. */
  made: string;
  parts: Parts;
}
export type BackupResult = { ok: true; backup: Backup } | { ok: false; reason: BackupRefusal };

const MARK = '"app":"hezhan"';
const CHECK = 'backupCheck';

const refuse = (reason: BackupRefusal): BackupResult => ({ ok: false, reason });

/** A check of the content, whatever order an editor has put the keys in. */
function checkOf(content: Record<string, unknown>): string {
  const sorted = (_: string, value: unknown): unknown =>
    isPlainObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return hashText(JSON.stringify(content, sorted)).toString(36);
}

/** JSON whose strings escape all but plain characters, so a reader may drop every space and fix every quote. */
export function writeBackup({ made, parts }: Backup): string {
  const content = { format: FORMAT, made, parts };
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify({ app: 'hezhan', ...content, [CHECK]: checkOf(content) }).replace(
    /"(?:[^"\\]|\\.)*"/g,
    (literal) => `"${(JSON.parse(literal) as string).replace(/[^0-9A-Za-z.:-]/g, escape)}"`,
  );
}

/** Undoes what editors, mail and chat apps do to text. */
function tidy(text: string): string {
  return text
    .replace(/[“”„‟«»″「」‘’']|&quot;/g, '"')
    .normalize('NFKC')
    .replace(/[‐-―−]/g, '-')
    .replace(/[\s\p{Cf}\p{Cc}>]/gu, '')
    .replace(/,(?=[}\]])/g, '');
}

/** Each whole object that holds the mark, wherever it stands in the text. */
function* markedObjects(text: string): Generator<string> {
  const open: { start: number; marked: boolean }[] = [];
  for (const { 0: token, index } of text.matchAll(new RegExp(`[{}]|${MARK}`, 'g'))) {
    if (token === '{') open.push({ start: index, marked: false });
    else if (token === MARK && open.length > 0) open[open.length - 1].marked = true;
    else if (token === '}') {
      const closed = open.pop();
      if (closed?.marked) yield text.slice(closed.start, index + 1);
    }
  }
}

function parse(json: string): BackupResult {
  try {
    const { format, made, parts, [CHECK]: check } = JSON.parse(json);
    if (isFormat(format) && format > FORMAT) return refuse('newer');
    const whole = isFormat(format) && typeof made === 'string' && isPlainObject(parts);
    if (whole && check === checkOf({ format, made, parts })) {
      return { ok: true, backup: { made, parts: migrate(parts, format) } };
    }
  } catch {
    // It has both ends, so something between them changed.
  }
  return refuse('altered');
}

export function readBackupText(pasted: string): BackupResult {
  if (pasted.length > MAX_BACKUP_BYTES) return refuse('tooLarge');
  const text = tidy(pasted);
  if (text === '') return refuse('empty');
  // The first one only: nested marks would otherwise have the same text parsed over and over.
  for (const json of markedObjects(text)) return parse(json);
  const isFragment = text.includes(MARK) || text.includes(CHECK) || `{${MARK}`.startsWith(text);
  return refuse(isFragment ? 'cut' : 'foreign');
}

/** UTF-16 is Notepad's "Unicode"; the last two are its "ANSI" on Chinese and Western systems. */
const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'gb18030', 'windows-1252'];

export async function readBackupFile(file: Blob): Promise<BackupResult> {
  if (file.size > MAX_BACKUP_BYTES) return refuse('tooLarge');
  const bytes = await file.arrayBuffer();
  const results = ENCODINGS.map((encoding) => readBackupText(new TextDecoder(encoding).decode(bytes)));
  return (
    results.find(({ ok }) => ok) ??
    results.find((result) => !result.ok && result.reason !== 'foreign') ??
    results[0]
  );
}
