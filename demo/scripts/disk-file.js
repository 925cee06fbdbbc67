/** Reads a file from the visitor's disk. An error's message finishes a sentence that starts with the file's name. */

export const sizeInWords = (bytes) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1000)} kB` : `${Math.ceil(bytes / 1e5) / 10} MB`;

export function checkSize({ size }, limit, advice) {
  if (size === 0) throw new Error('is empty.');
  if (size > limit)
    throw new Error(
      `is too large: ${sizeInWords(size)}, and the limit is ${sizeInWords(limit)}. ${advice}`,
    );
}

function read(blob, method) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new Error('could not be read from the disk.'));
    reader[method](blob);
  });
}

/** Always base64, so that nothing in the file can end an attribute. */
export const dataAddressOf = (blob) => read(blob, 'readAsDataURL');
export const bytesOf = (blob) => read(blob, 'readAsArrayBuffer');
/** Unlike `blob.text()`, this follows a byte order mark. */
export const textOf = (blob) => read(blob, 'readAsText');
