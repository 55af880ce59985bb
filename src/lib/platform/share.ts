/** False where the browser has no clipboard, or refuses it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** The share sheet where there is one, else the clipboard. */
export async function shareLink(url: string, text: string): Promise<'shared' | 'copied' | 'failed'> {
  try {
    await navigator.share({ url, text });
    return 'shared';
  } catch (error) {
    const playerClosedIt = (error as Error).name === 'AbortError';
    if (playerClosedIt) return 'shared';
    return (await copyText(url)) ? 'copied' : 'failed';
  }
}

export function downloadText(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = name;
  link.click();
  // Safari reads the file only after the player has confirmed the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
