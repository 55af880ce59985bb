// The ways out of the app for a link, a text or a file.

const closedByPlayer = (error: unknown): boolean => (error as Error).name === 'AbortError';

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
    if (closedByPlayer(error)) return 'shared';
    return (await copyText(url)) ? 'copied' : 'failed';
  }
}

export const canShareFile = (file: File): boolean => navigator.canShare?.({ files: [file] }) ?? false;

/** False if the share sheet refuses it. */
export const shareFile = (file: File): Promise<boolean> =>
  navigator.share({ files: [file] }).then(() => true, closedByPlayer);

/** In a chat app's browser this does nothing: see `inAppBrowser`. */
export function downloadFile(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the file only after the player has confirmed the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadText(name: string, text: string): void {
  downloadFile(new File([text], name, { type: 'application/json' }));
}
