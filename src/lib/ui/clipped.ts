/** Part of a bad address, short enough to quote back. It never cuts a character in half. */
export function clipped(text: string, most = 24): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most).join('')}…` : text;
}
