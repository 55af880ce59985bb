/** What the player does with a friend's link: the army being placed, the fight and its result. None of it pays. */
import { save } from '$lib/save/save.svelte';
import { FIRST_RULESET } from '../content';
import { writeBattleCode, type SharedBattle } from '../link';
import { arenaFor, type Arena, type Ruleset, type Side } from '../rules/engine';
import { SHARED } from './parts';
import { stands, type Army, type SharedProgress } from './schemas';

const LINKS_KEPT = 8;

/** The lower army of a link's fight, and its winner once it has ended. */
export interface SharedFight {
  army: Army;
  winner?: Side | null;
}

export class SharedBattleStore {
  /** The same for every way of writing one link. */
  readonly code: string;
  readonly ruleset: Ruleset;
  readonly arena: Arena;
  readonly foes: Army;
  readonly #link: SharedBattle;

  constructor(link: SharedBattle) {
    this.#link = link;
    this.code = writeBattleCode(link);
    this.ruleset = link.ruleset ?? FIRST_RULESET;
    this.arena = arenaFor(this.ruleset, link.limit, link.floor);
    this.foes = link.placements.filter((unit) => unit.side === 1);
  }

  get army(): Army {
    return this.#lowerArmy(this.#saved?.army);
  }

  get underWay(): SharedFight | undefined {
    const { army } = this;
    return this.#saved?.fighting && army.length > 0 ? { army } : undefined;
  }

  get result(): SharedFight | undefined {
    const result = this.#saved?.result;
    const army = this.#lowerArmy(result?.army);
    return result && army.length > 0 ? { army, winner: result.winner } : undefined;
  }

  deploy(army: Army): void {
    this.#change({ army, fighting: false });
  }

  fight(): void {
    this.#change({ fighting: true });
  }

  stop(): void {
    this.#change({ fighting: false });
  }

  finish({ army }: SharedFight, winner: Side | null): SharedFight {
    this.#change({ fighting: false, result: { army: this.#link.kind === 'watch' ? [] : army, winner } });
    return { army, winner };
  }

  get #saved(): SharedProgress | undefined {
    return save.read(SHARED).find(({ code }) => code === this.code);
  }

  /** A fight to watch brings its own. A saved one that the link does not allow counts as none. */
  #lowerArmy(saved: Army = []): Army {
    const { kind, limit, placements } = this.#link;
    if (kind === 'watch') return placements.filter((unit) => unit.side === 0);
    return stands(this.ruleset, saved, 0, this.arena, limit) ? saved : [];
  }

  #change(changes: Partial<SharedProgress>): void {
    const { code } = this;
    save.update(SHARED, (all) =>
      [
        { code, army: [], fighting: false, ...all.find((link) => link.code === code), ...changes },
        ...all.filter((link) => link.code !== code),
      ].slice(0, LINKS_KEPT),
    );
  }
}
