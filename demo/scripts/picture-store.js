/** The builder's pictures, by role. They are too long for the address, so the tab keeps them. */

const KEY_PREFIX = 'arcade-elements:builder:';
const DATA_ADDRESS = /^data:image\/[\w+]+;base64,[\w+/=]+$/;

const pictures = new Map();

function recall(role) {
  try {
    return sessionStorage.getItem(KEY_PREFIX + role)?.match(DATA_ADDRESS)?.[0];
  } catch {
    return undefined;
  }
}

/** A data: address, if the role has a picture. */
export function pictureOf(role) {
  if (!pictures.has(role)) pictures.set(role, recall(role));
  return pictures.get(role);
}

/** Without an address, takes the picture off. Tells whether a reload will keep the change. */
export function setPicture(role, address) {
  pictures.set(role, address);
  try {
    // First, so that a reload cannot bring back the old picture when the new one does not fit.
    sessionStorage.removeItem(KEY_PREFIX + role);
    if (address) sessionStorage.setItem(KEY_PREFIX + role, address);
    return true;
  } catch {
    return false;
  }
}
