import { page } from '$app/state';
import { navigate } from '$lib/platform/navigation.svelte';
import { isResultAddress, resultAddress } from '../addresses';

interface Source<Fight, Result> {
  /** The battle's own address. */
  address(): string;
  underWay(): Fight | undefined;
  lastResult(): Result | undefined;
  isDiscarded?(fight: Fight): boolean;
}

type Shown<Fight, Result> = ({ fight: Fight; result?: Result } | { fight?: undefined; result: Result }) & {
  /** The same from a fight's first tick to its result, and new for any other showing. */
  key: symbol;
  screen: string;
};

/**
 * Which fight a battle's screen shows: at its own address the one under way, and at its result address the last.
 * What is on screen stays until the address changes, whatever another tab does. Make it as a component starts.
 */
export class ShownFight<Fight, Result> {
  #source: Source<Fight, Result>;
  #held = $state.raw<Shown<Fight, Result>>();
  /** The fight has ended, and the address has yet to say so. */
  #finishing = $state(false);
  #atResult = $derived(isResultAddress(page.url));
  #screen = $derived(this.#atResult ? page.url.href : 'play');

  #shown = $derived.by((): Shown<Fight, Result> | undefined => {
    const [held, screen, source] = [this.#held, this.#screen, this.#source];
    if (held && this.#finishing) return held.screen === screen ? held : { ...held, screen };
    if (held?.screen === screen && (held.result || !source.isDiscarded?.(held.fight!))) return held;
    const result = this.#atResult ? source.lastResult() : undefined;
    const fight = this.#atResult ? undefined : source.underWay();
    return fight ? { fight, screen, key: Symbol() } : result && { result, screen, key: Symbol() };
  });

  constructor(source: Source<Fight, Result>) {
    this.#source = source;
    $effect(() => void (this.#held = this.#shown));
    // Such as an address copied from someone else's browser.
    $effect(() => void (this.#atResult && !this.#shown && navigate(source.address(), { replace: true })));
  }

  get key(): symbol | undefined {
    return this.#shown?.key;
  }

  /** The fight on screen, running or ended. */
  get fight(): Fight | Result | undefined {
    return this.#shown?.fight ?? this.#shown?.result;
  }

  get result(): Result | undefined {
    return this.#atResult ? this.#shown?.result : undefined;
  }

  /** Has the running fight recorded, and goes to its result. If `isLast`, Back does not return to the battle. */
  async finish(
    record: (fight: Fight) => Result | undefined,
    isLast?: (result: Result) => boolean,
  ): Promise<void> {
    const shown = this.#shown;
    if (!shown?.fight || shown.result) return;
    const result = record(shown.fight);
    if (!result) return this.drop();
    this.#held = { ...shown, result };
    this.#finishing = true;
    await navigate(resultAddress(this.#source.address()), { replace: isLast?.(result) });
    this.#held = this.#shown;
    this.#finishing = false;
  }

  /** Lets go of a fight that the player has left. */
  drop(): void {
    this.#held = undefined;
  }
}
