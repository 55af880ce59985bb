import { afterAll, expect, test } from 'vitest';
import { charmNumbers, HEXAGRAMS, RULES, UNITS } from '../../../src/lib/expedition/rules';
import * as names from '../../../src/lib/expedition/ui/names';
import { allWords, speak } from '../../../src/lib/i18n/dictionary.svelte';
import { expeditionText } from '../../../src/lib/i18n/expedition';

const named = { ruleset: RULES.id };

afterAll(() => speak('en'));

test.each(['en', 'zh'])('in %s, all that the tables hold has words of its own', async (language) => {
  await speak(language);
  await allWords();
  const t = expeditionText();
  const lists = [
    RULES.foes.formations.map(({ id }) => t.formations[id]),
    RULES.schools.map(names.schoolLine),
    RULES.trials.map((_, i) => names.trialLine(named, i + 1)),
    UNITS.map((unit) => names.pieceName(named, unit)),
    HEXAGRAMS.map(names.charmName),
    HEXAGRAMS.map(names.charmLabel),
    HEXAGRAMS.map((charm) => names.charmSentence(named, charm)),
  ];
  for (const lines of lists) {
    expect(new Set(lines).size).toBe(lines.length);
    expect(lines.filter((line) => /undefined|NaN|\b0(?!\.)/.test(line))).toEqual([]);
  }
  for (const charm of HEXAGRAMS)
    expect(names.charmSentence(named, charm)).toContain(String(charmNumbers(named, charm).amount));
});

test.each([
  ['en', /^[A-Za-z ]+$/],
  ['zh', /^\p{Script=Han}{1,2}$/u],
])('in %s, a charm’s label is in the player’s own script', async (language, script) => {
  await speak(language);
  await allWords();
  for (const charm of HEXAGRAMS) expect(names.charmLabel(charm)).toMatch(script);
});
