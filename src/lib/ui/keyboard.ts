/** The step that each arrow key takes. */
export const ARROWS: Partial<Record<string, [right: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * A capital Latin letter, a digit, or a name such as `Enter`. Where the layout or an input method gives no Latin
 * letter or digit, the key's place on the keyboard says which it is.
 */
export function keyOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  const [, letter, digit] = /^Key(.)$|^Digit(.)$/.exec(code) ?? [];
  const isPunctuation = /^[ -~]$/.test(key);
  return digit ?? (letter && !isPunctuation ? letter : key);
}

/** Runs the command that a key stands for, if any. Ctrl+Z stands for `U`, which is undo wherever a game has it. */
export function runShortcut(event: KeyboardEvent, commands: Partial<Record<string, () => unknown>>): void {
  const pressed = keyOf(event);
  const command = commands[event.ctrlKey || event.metaKey ? (pressed === 'Z' ? 'U' : '') : pressed];
  if (!command || event.altKey || event.repeat) return;
  // Or the browser takes the press as meant for a dialog that it opens.
  event.preventDefault();
  command();
}

/** An attachment: its element takes the focus as it appears, unless something else has it. */
export function claimFocus(element: HTMLElement): () => void {
  const claim = (): void => {
    // What has just turned inert keeps the focus until the next frame.
    if (document.activeElement?.matches('body, [inert] *')) element.focus({ preventScroll: true });
  };
  claim();
  // What had the focus may go in this same update, and the router clears the focus after a change of screen.
  const timer = setTimeout(claim);
  return () => clearTimeout(timer);
}
