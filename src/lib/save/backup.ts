import { hashText } from '../core/hash';
import { unwrapBackup, type Wrapping } from './backup-text';
import { checkPart, type Part, type Parts } from './part';
import { FORMAT, isFormat, isPlainObject, migrate } from './record';

export const MAX_BACKUP_BYTES = 1_000_000;

type BackupRefusal = 'empty' | 'tooLarge' | 'foreign' | 'cut' | 'altered' | 'newer' | Wrapping;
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

const START = /\{\W{0,3}app\W{1,5}hezhan/;
const END = new RegExp(`${CHECK}\\W{1,5}\\w{1,7}\\W{0,3}\\}`);

function findBackup(text: string): BackupResult {
  // The first one only: nested marks would otherwise have the same text parsed over and over.
  for (const json of markedObjects(text)) return parse(json);
  if (START.test(text) && END.test(text)) return refuse('altered');
  const isFragment = text.includes(MARK) || text.includes(CHECK) || (text && `{${MARK}`.startsWith(text));
  return refuse(isFragment ? 'cut' : 'foreign');
}

function findWrapped(raw: string): BackupResult {
  const { text, wrapping } = unwrapBackup(raw);
  const result = findBackup(text);
  return !result.ok && wrapping && result.reason !== 'newer' ? refuse(wrapping) : result;
}

/** `known` are the parts that can tell whether they come from a later version. */
export function readBackupText(raw: string, known: readonly Part<unknown>[] = []): BackupResult {
  if (raw.length > MAX_BACKUP_BYTES) return refuse('tooLarge');
  if (raw.trim() === '') return refuse('empty');
  // A JSON editor writes the escaped characters out, and unwrapping would drop them.
  const asItStands = parse(raw);
  const result = asItStands.ok ? asItStands : findWrapped(raw);
  if (!result.ok) return result;
  return known.some((part) => checkPart(result.backup.parts, part).newer) ? refuse('newer') : result;
}

export async function readBackupFile(
  file: Blob,
  known: readonly Part<unknown>[] = [],
): Promise<BackupResult> {
  return file.size > MAX_BACKUP_BYTES ? refuse('tooLarge') : readBackupText(await file.text(), known);
}
