/** Files to and from the visitor's disk. */

/** Bytes. More than levels or a replay may have, so that their readers refuse a longer file. */
const MOST_READ = 4_000_000;
/** Milliseconds for a browser to begin a download. */
const DOWNLOAD_WAIT = 60_000;

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, DOWNLOAD_WAIT, href);
}

/** A file that cannot be read is reported like an empty one. */
export function pickFile(onText: (text: string) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  input.addEventListener('change', () => {
    input.files?.[0]
      ?.slice(0, MOST_READ)
      .text()
      .then(onText, () => onText(''));
  });
  input.click();
}
