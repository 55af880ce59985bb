// The feats of the games, as monuments for the village. Each is read from a record that only ever grows.
import { CAMPAIGN } from '$lib/battle/controller/parts';
import { elementsText } from '$lib/i18n/elements';
import { piecesText } from '$lib/i18n/pieces';
import { villageText } from '$lib/i18n/village';
import { DAYS, MADE } from '$lib/merge/controller/parts';
import { modeAddress } from '$lib/merge/ui/addresses';
import { address } from '$lib/platform/address';
import { loadWhen } from '$lib/platform/defer.svelte';
import { save } from '$lib/save/save.svelte';
import type { Monument } from '$lib/village/monuments';
import { featsDone, GUARDIAN_LEVELS, LANDMARKS, PALACE } from './feats';

type Words = Pick<Monument, 'id' | 'name' | 'feat' | 'href'>;

function wordsOfAll(): Words[] {
  const { feats, rooster } = villageText();
  const { name, mode } = piecesText();
  const kindNames: Record<string, string> = elementsText().kinds;
  return [
    { id: 'palace', name: name[PALACE], feat: feats.palace, href: address('/merge/') },
    { id: 'streak', name: rooster, feat: feats.streak, href: modeAddress('daily') },
    ...Object.entries(LANDMARKS).map(([id, piece]) => ({
      id,
      name: name[piece],
      feat: feats.landmark(mode[id]),
      href: address('/merge/lands/'),
    })),
    ...Object.keys(GUARDIAN_LEVELS).map((id) => ({
      id,
      name: kindNames[id],
      feat: feats.guardian,
      href: address('/battle/levels/'),
    })),
  ];
}

/** Call it while a component starts. The games' drawings are fetched once one is earned, or to show the `unearned`. */
export function useMonuments({ unearned = false } = {}): () => Monument[] {
  const done = $derived(
    featsDone({
      made: save.read(MADE),
      days: Object.keys(save.read(DAYS)),
      stars: save.read(CAMPAIGN).stars,
    }),
  );
  const drawings = loadWhen(
    () => unearned || done.length > 0,
    () => import('./monument-drawings'),
  );
  const all = $derived(
    wordsOfAll().map((words) => ({
      ...words,
      earned: done.includes(words.id),
      drawing: drawings.value?.MONUMENT_DRAWINGS[words.id],
    })),
  );
  return () => all;
}
