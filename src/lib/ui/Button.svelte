<script lang="ts">
  import type { HTMLAnchorAttributes, HTMLAttributes } from 'svelte/elements';
  import Drawing from './Drawing.svelte';

  interface Props extends HTMLAttributes<HTMLElement>, Pick<HTMLAnchorAttributes, 'rel' | 'target'> {
    /** Makes it a link. */
    href?: string;
    /** One `primary` to a screen. `quiet` has no plate. */
    look?: 'primary' | 'plain' | 'quiet';
    /** An icon alone makes a round button, which needs an `aria-label`. */
    icon?: string;
    disabled?: boolean | null;
  }
  const { href, look = 'plain', icon, class: more, children, ...rest }: Props = $props();

  const attributes = $derived({
    class: ['button', look, !children && 'round', more],
    title: rest['aria-label'],
    ...rest,
  });
</script>

{#snippet face()}
  {#if icon}<Drawing svg={icon} size="24px" />{/if}
  {@render children?.()}
{/snippet}

{#if href}
  <a {href} {...attributes}>{@render face()}</a>
{:else}
  <button type="button" {...attributes}>{@render face()}</button>
{/if}

<style>
  .button {
    --edge: var(--button-shade);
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
    text-decoration-line: underline;
    text-decoration-style: dotted;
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
