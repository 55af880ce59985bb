// What the settings and the notices do to the save as a whole.
import { COPIES } from './copies';
import type { Part, Parts } from './part';
import { erase, restore, switchBack } from './restore';
import { save } from './save.svelte';

export function restoreBackup(parts: Parts, known: readonly Part<unknown>[]): void {
  const at = Date.now();
  save.change((draft) => restore(draft, parts, at, known));
}

export function switchBackTo(id: number): void {
  const at = Date.now();
  save.change((draft) => switchBack(draft, id, at));
}

export function eraseProgress(): void {
  save.change(erase);
}

export function acknowledgeCopies(): void {
  save.update(COPIES, (copies) => copies.map((copy) => ({ ...copy, seen: true })));
}

export function discardCopies(): void {
  save.update(COPIES, () => []);
}
