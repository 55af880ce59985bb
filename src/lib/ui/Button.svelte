<script lang="ts">
  import type { HTMLAnchorAttributes, HTMLButtonAttributes } from 'svelte/elements';
  import Drawing from './Drawing.svelte';

  type Aria = 'aria-label' | 'aria-disabled' | 'aria-pressed';
  interface Props
    extends
      Pick<HTMLButtonAttributes, Aria | 'children' | 'class' | 'disabled' | 'lang'>,
      Pick<HTMLAnchorAttributes, 'rel' | 'target'> {
    /** Makes it a link. */
    href?: string;
    /** One `primary` to a screen. `quiet` has no plate. */
    look?: 'primary' | 'plain' | 'quiet';
    /** An icon alone makes a round button, which needs an `aria-label`. */
    icon?: string;
    onclick?: () => unknown;
    'data-testid'?: string;
  }
  const props: Props = $props();

  const label = $derived(props['aria-label']);
  const classes = $derived(['button', props.look ?? 'plain', !props.children && 'round', props.class]);
</script>

{#snippet face()}
  {#if props.icon}<Drawing svg={props.icon} size="24px" />{/if}
  {@render props.children?.()}
{/snippet}

<!-- Attributes are named one by one, as spreading them adds 2 kB of Svelte to the first load. -->
{#if props.href}
  <a
    class={classes}
    href={props.href}
    rel={props.rel}
    target={props.target}
    title={label}
    aria-label={label}
    data-testid={props['data-testid']}
    onclick={props.onclick}
  >
    {@render face()}
  </a>
{:else}
  <button
    type="button"
    class={classes}
    disabled={props.disabled}
    lang={props.lang}
    title={label}
    aria-label={label}
    aria-disabled={props['aria-disabled']}
    aria-pressed={props['aria-pressed']}
    data-testid={props['data-testid']}
    onclick={props.onclick}
  >
    {@render face()}
  </button>
{/if}

<style>
  .button {
    --edge: var(--card-shade);
    display: inline-flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    min-width: var(--touch);
    min-height: 48px;
    padding: 4px var(--space-3) 8px;
    border: var(--outline);
    border-radius: var(--radius);
    background: var(--button);
    box-shadow:
      inset 0 -4px 0 var(--edge),
      0 2px 0 var(--shadow);
    color: var(--text);
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
    text-decoration: none;
    overflow-wrap: anywhere;
    -webkit-user-select: none;
    user-select: none;
    transition: translate var(--quick);
  }

  .primary {
    --edge: var(--vermilion-shade);
    min-height: 54px;
    background: var(--vermilion);
    color: var(--on-pigment);
    font-family: var(--font-title);
    font-size: 1.2em;
  }

  .round {
    flex: none;
    width: var(--touch);
    min-height: var(--touch);
    padding: 0 0 3px;
    border-radius: 50%;
  }

  .quiet {
    min-height: var(--touch);
    padding-block: 0;
    border-color: transparent;
    background: none;
    box-shadow: none;
    font-weight: 600;
    text-decoration: underline dotted;
    text-underline-offset: 4px;
  }

  .button:active {
    translate: 0 2px;
    box-shadow: none;
  }

  /* Prefer `aria-disabled`: the button keeps its focus, and a tap on it can say why it waits. */
  .button:is(:disabled, [aria-disabled='true']) {
    border: 2px dashed var(--faint);
    background: var(--well);
    box-shadow: none;
    color: var(--text-soft);
  }

  .button[aria-pressed='true'] {
    --edge: var(--gold-shade);
    background: var(--gold);
    color: var(--ink);
  }

  @media (hover: hover) {
    .button:hover {
      filter: brightness(1.05);
    }
  }
</style>
