import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  budgetFor,
  countResult,
  isChapterOpen,
  isFreeBattleOpen,
  isLevelOpen,
  LEVELS,
  newCampaign,
  runOf,
  startAgain,
} from '../../../../src/lib/battle/campaign';
import { times, unit } from '../../../fixtures/battle-armies';

const CHEAP = [unit('wood', 0, 0, 50)];
const DEAR = times(10, () => unit('water', 0, 0, 50));
const win = (id, army = DEAR) => [id, army, 0];
const loss = (id) => [id, DEAR, 1];
const after = (...fights) =>
  fights.reduce(({ campaign }, fight) => countResult(campaign, ...fight), { campaign: newCampaign() });
const openLevels = (campaign) => LEVELS.map(({ id }) => id).filter((id) => isLevelOpen(campaign, id));
const FIRST_CHAPTER = [win(1), win(2)];

describe('the first chapter', () => {
  test('starts with 1,000 bagua and both levels open', () => {
    expect([budgetFor(newCampaign(), 2), openLevels(newCampaign()), isFreeBattleOpen(newCampaign())]).toEqual(
      [1000, [1, 2], false],
    );
  });

  test.each([
    ['a first win', [win(1)], 600, 1600],
    ['a loss', [loss(1)], -200, 800],
    ['a draw', [[1, DEAR, null]], 0, 1000],
    ['a win of a level already won', [win(1), win(1)], 0, 1600],
    ['a loss of a level already won', [win(1), loss(1)], 0, 1600],
  ])('counts %s', (_, fights, baguaChange, balance) => {
    const { campaign, report } = after(...fights);
    expect(report).toMatchObject({ baguaChange, balance, runOver: false, chapterCleared: false });
    expect(budgetFor(campaign, 1)).toBe(balance);
  });

  test('is over at 0, and is reset with its stars kept', () => {
    const { campaign, report } = after(win(1), ...times(8, () => loss(2)));
    expect(report).toMatchObject({ balance: 0, runOver: true, nextLevel: null });
    expect(campaign).toEqual({ ...newCampaign(), stars: { 1: 1 } });
  });

  test('is cleared in either order, which resets it and opens free battle and the next chapter, once', () => {
    expect(after(win(2)).report.nextLevel).toBe(1);
    const { campaign, report } = after(win(2), win(1));
    expect(report).toMatchObject({
      chapterCleared: true,
      openedFreeBattle: true,
      openedChapter: 2,
      nextLevel: 3,
    });
    expect([runOf(campaign, 1), isFreeBattleOpen(campaign), openLevels(campaign)]).toEqual([
      { balance: 1000, won: [] },
      true,
      [1, 2, 3],
    ]);
    expect(after(...FIRST_CHAPTER, ...FIRST_CHAPTER).report).toMatchObject({
      chapterCleared: true,
      openedFreeBattle: false,
      openedChapter: null,
    });
  });
});

describe('a later chapter', () => {
  test('opens its levels in order, and running out restarts it alone', () => {
    const begun = [...FIRST_CHAPTER, win(1), win(3)];
    expect(openLevels(after(...begun).campaign)).toEqual([1, 2, 3, 4]);
    const { campaign } = after(...begun, ...times(8, () => loss(4)));
    expect([openLevels(campaign), budgetFor(campaign, 3), budgetFor(campaign, 1)]).toEqual([
      [1, 2, 3],
      1000,
      1600,
    ]);
  });

  test('stays open to replay once cleared, with nothing at stake, until it is started again', () => {
    const { campaign, report } = after(...times(6, (i) => win(i + 1)), loss(3), win(6, CHEAP));
    expect(report).toMatchObject({ balance: 3400, chapterCleared: false, newStars: 2 });
    expect(openLevels(campaign)).toEqual([1, 2, 3, 4, 5, 6, 7]);
    expect(openLevels(startAgain(campaign, 2))).toEqual([1, 2, 3, 7]);
  });

  test('opens nothing when it is the last', () => {
    const { report } = after(...times(22, (i) => win(i + 1)));
    expect(report).toMatchObject({ chapterCleared: true, openedChapter: null, nextLevel: null });
  });
});

test('each star pays 20 coins once ever, and nothing takes away a star or an opened chapter', () => {
  const steps = fc.array(
    fc.tuple(fc.nat(3), fc.constantFrom(0, 0, 1, null, 'again'), fc.constantFrom(CHEAP, DEAR)),
    { minLength: 40, maxLength: 120 },
  );
  const property = fc.property(steps, (steps) => {
    let campaign = newCampaign();
    let coins = 0;
    for (const [back, winner, army] of steps) {
      const [before, saved] = [campaign, JSON.stringify(campaign)];
      const id = openLevels(campaign).at(-1 - back) ?? 1;
      if (winner === 'again') campaign = startAgain(campaign, Math.max(1, campaign.cleared));
      else {
        const counted = countResult(campaign, id, army, winner);
        campaign = counted.campaign;
        coins += counted.report.coins;
      }
      expect(JSON.stringify(before)).toBe(saved);
      expect(isChapterOpen(campaign, before.cleared + 1)).toBe(true);
      expect(coins).toBe(20 * Object.values(campaign.stars).reduce((sum, stars) => sum + stars, 0));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
