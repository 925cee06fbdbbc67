/** Milliseconds for a browser to begin a download. */
const DOWNLOAD_WAIT = 60_000;

export function download(page: Document, name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(page.createElement('a'), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, DOWNLOAD_WAIT, href);
}
