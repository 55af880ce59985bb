import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPosition, parsePosition, PositionError } from '../../../../src/lib/merge/rules';

const BOARD = 'b...../.11.../....../..c.../....x./......';
const POSITION = `${BOARD} r -`;
const fullWidth = (text) =>
  text.replace(/[!-~]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0));

function faultOf(text) {
  try {
    parsePosition(text, 1);
  } catch (error) {
    return error;
  }
}

test.each([
  ['as written', POSITION],
  ['with space and CRLF around it', `\ufeff  ${POSITION}\r\n`],
  ['in quotes', `"${POSITION}"`],
  ['in curly quotes', `“${POSITION}”`],
  ['with + for space', POSITION.replaceAll(' ', '+')],
  ['in upper case', POSITION.toUpperCase()],
  ['in full-width characters', fullWidth(POSITION).replaceAll(' ', '\u3000')],
  ['with a keyboard’s ellipses and dash', POSITION.replaceAll('...', '…').replace('-', '—')],
  ['with Chinese full stops', POSITION.replaceAll('.', '。')],
  ['wrapped after each slash', POSITION.replaceAll('/', '/\r\n')],
  ['a row to a line', POSITION.replaceAll('/', '\r\n')],
])('reads a position %s', (_, text) => {
  expect(formatPosition(parsePosition(text, 1))).toBe(POSITION);
});

test.each([
  ['', { reason: 'parts', found: '0' }],
  [`${BOARD} 1`, { reason: 'parts', found: '2' }],
  [`${BOARD} 1 150 7`, { reason: 'parts', found: '4' }],
  [`${BOARD.slice(7)} 1 150`, { reason: 'rows', found: '5' }],
  [`${BOARD}. 1 150`, { reason: 'rowLength', found: '7', row: 6 }],
  [`${BOARD.replace('c', '9')} 1 150`, { reason: 'symbol', found: '9', row: 4 }],
  [`${BOARD.replace('c', '🐱')} 1 150`, { reason: 'symbol', found: '🐱', row: 4 }],
  [`${BOARD.replace('x', 'r')} 1 150`, { reason: 'handOnly', found: 'r', row: 5 }],
  [`${BOARD} . 150`, { reason: 'hand', found: '.' }],
  [`${BOARD} constructor 150`, { reason: 'hand', found: 'constructor' }],
  [`${BOARD} 1 -5`, { reason: 'steps', found: '-5' }],
  [`${BOARD} 1 1.5`, { reason: 'steps', found: '1.5' }],
  [`${BOARD} 1 1000000`, { reason: 'steps', found: '1000000' }],
  [POSITION.padEnd(501), { reason: 'tooLong', found: '501' }],
])('refuses bad position %#, naming the cause', (text, fault) => {
  const error = faultOf(text);
  expect(error).toBeInstanceOf(PositionError);
  expect(error).toMatchObject(fault);
  expect(error.message).toContain(fault.found);
});

test.each([
  [`${BOARD} 1 0`, 'steps'],
  ['.xxxxx/xxxxxx/xxxxxx/xxxxxx/xxxxxx/xxxxxx 1 5', 'full'],
  ['.xxxxx/xxxxxx/xxxxxx/xxxxxx/xxxxxx/xxxxxx b 5', null],
])('knows whether %s is over', (text, over) => {
  expect(parsePosition(text, 1).over).toBe(over);
});

test('gives a game or a named refusal, whatever the text', () => {
  const edit = fc.tuple(
    fc.nat(POSITION.length),
    fc.nat(2),
    fc.oneof(fc.constantFrom(...'.18cgxbr/ -+'), fc.string({ unit: 'binary', maxLength: 2 })),
  );
  const damaged = fc
    .array(edit, { maxLength: 3 })
    .map((edits) =>
      edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), POSITION),
    );
  fc.assert(
    fc.property(fc.oneof(damaged, fc.string({ unit: 'binary' })), (text) => {
      const error = faultOf(text);
      if (error) expect(error).toBeInstanceOf(PositionError);
      else
        expect(formatPosition(parsePosition(text, 1))).toMatch(
          /^[.1-8cgstlxbr][.1-8cgstlx/]{40} [1-8cgstlxbr] (-|\d+)$/,
        );
    }),
    { seed: 1, numRuns: 5000 },
  );
});
