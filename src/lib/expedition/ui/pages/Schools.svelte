<!-- @component The choice of a school and a trial for a new run. -->
<script lang="ts">
  import '$lib/ui/covering-input.css';
  import Topic from '$lib/battle/ui/pages/Topic.svelte';
  import { expeditionText } from '$lib/i18n/expedition';
  import { pagesText } from '$lib/i18n/expedition-pages';
  import { navigate } from '$lib/platform/navigation.svelte';
  import { save } from '$lib/save/save.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import lockIcon from '$lib/ui/icons/lock.svg?raw';
  import playIcon from '$lib/ui/icons/play.svg?raw';
  import { isBuilt, OpensWith } from '$lib/village';
  import { DRAWINGS } from '$lib/village/drawings';
  import { runUnderWay, TRIALS } from '../../controller/parts';
  import { RunStore } from '../../controller/run-store.svelte';
  import { RULES, type School } from '../../rules';
  import { playAddress } from '../addresses';
  import bag from '../art/bag.svg?raw';
  import Bag from '../Bag.svelte';
  import { schoolLine, trialLine } from '../names';

  /** `asked` is the school that the address names. */
  const { asked }: { asked: string | null } = $props();

  const store = new RunStore('own');
  const named = { ruleset: RULES.id };
  const isOpen = ({ opensWith }: School): boolean => !opensWith || isBuilt(opensWith);

  const words = $derived(expeditionText());
  const { schools: text, start } = $derived(pagesText());
  const trialsOpen = $derived(save.read(TRIALS));
  const underWay = $derived(runUnderWay('own'));
  const chosen = $state<{ school?: string; trial?: number }>({});
  const school = $derived(
    [chosen.school, asked, store.run?.school].find((id) =>
      RULES.schools.some((it) => it.id === id && isOpen(it)),
    ) ?? RULES.schools[0].id,
  );
  const trial = $derived(Math.min(chosen.trial ?? store.run?.trial ?? 1, trialsOpen));
  let confirming = $state(false);

  function setOut(): void {
    confirming = false;
    store.begin({ school, trial });
    void navigate(playAddress(), { replace: true });
  }
</script>

{#if asked && !RULES.schools.some(({ id }) => id === asked)}<p class="card refusal">
    {text.noSchool(asked)}
  </p>{/if}
<div class="options stack">
  <Topic title={text.school} least="17rem">
    {#each RULES.schools as each (each.id)}
      {const { id, opensWith } = $derived(each)}
      <div
        class={['option', { locked: !isOpen(each) }]}
        data-school={id}
        {@attach (option) => void (id === asked && option.scrollIntoView({ block: 'nearest' }))}
      >
        <label>
          <input
            class="covering"
            type="radio"
            name="school"
            disabled={!isOpen(each)}
            checked={id === school}
            onchange={() => (chosen.school = id)}
          />
          <Drawing svg={opensWith ? DRAWINGS[opensWith] : bag} size="56px" />
          <span><b>{words.schools[id].name}</b>{schoolLine(each)}</span>
          {#if isOpen(each)}<Bag bag={each.bag} />{/if}
        </label>
        {#if !isOpen(each)}<OpensWith id={opensWith!} />{/if}
      </div>
    {/each}
  </Topic>
  <Topic title={text.trial} least="17rem">
    {#each RULES.trials as { id }, before (id)}
      {const locked = $derived(before >= trialsOpen)}
      <div class={['option', { locked }]} data-trial={before + 1}>
        <label>
          <input
            class="covering"
            type="radio"
            name="trial"
            disabled={locked}
            checked={before + 1 === trial}
            onchange={() => (chosen.trial = before + 1)}
          />
          <i>
            {#if locked}<Drawing svg={lockIcon} size="20px" />{:else}{before + 1}{/if}
          </i>
          <span>
            <b>{words.trials[id].name}</b>
            {trialLine(named, before + 1)}
            {#if before === trialsOpen}{text.locked(words.trials[RULES.trials[before - 1].id].name)}{/if}
          </span>
        </label>
      </div>
    {/each}
    <p class="soft">{text.adds}</p>
  </Topic>
</div>
<div class="go">
  <Button
    look="primary"
    icon={playIcon}
    data-testid="set-out"
    onclick={() => (underWay ? (confirming = true) : setOut())}
  >
    <span>
      {start.setOut}<small>
        {words.schools[school].name} · {words.trials[RULES.trials[trial - 1].id].name}
      </small>
    </span>
  </Button>
</div>

{#if confirming && underWay}
  <Confirm
    title={text.abandon}
    action={start.setOut}
    drastic
    onconfirm={setOut}
    oncancel={() => (confirming = false)}
  >
    <p>{text.abandonMeans(underWay.day)}</p>
  </Confirm>
{/if}

<style>
  /* They scroll by themselves, so that the way out stays in view. */
  .options {
    flex: 1 1 0;
    min-height: 9rem;
    padding-bottom: var(--space-1);
    overflow-y: auto;
  }

  .option {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    border: var(--outline);
    border-radius: var(--radius);
    background: var(--well);
  }

  /* The school's own picture is its building. */
  .option > :global(a) {
    justify-content: start;
    padding-inline: var(--space-2);
    border-radius: 0 0 12px 12px;
    background: var(--button);
  }

  .option > :global(a .drawing) {
    display: none;
  }

  .locked {
    border-color: var(--card-shade);
  }

  label {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    align-items: center;
    padding: var(--space-2);
    border-radius: 12px;
    font-size: 0.875rem;
    line-height: 1.25;
  }

  label:has(:checked) {
    background: var(--gold);
    box-shadow: inset 0 -4px 0 var(--gold-shade);
    color: var(--ink);
  }

  label > span {
    flex: 1 1 7rem;
  }

  label > :global(.bag) {
    width: 100%;
  }

  b,
  small {
    display: block;
  }

  b {
    font-size: 1.1rem;
  }

  small {
    font-size: 0.65em;
  }

  i {
    display: grid;
    place-content: center;
    width: 2em;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--indigo);
    color: var(--on-pigment);
    font-size: 1.2em;
    font-style: normal;
    font-weight: 800;
  }

  .locked i {
    background: var(--card);
    color: inherit;
  }

  .soft {
    align-self: center;
    text-align: center;
  }

  .go {
    display: grid;
    align-self: center;
    width: min(100%, 17rem);
  }
</style>
