import { localeScriptOf } from './snippet.js';

const loads = new Map();

/** Loads a locale once, and tells whether it could. After a failure, the next call tries again. */
export function loadLocale(lang) {
  if (loads.has(lang)) return loads.get(lang);
  const script = Object.assign(document.createElement('script'), { src: localeScriptOf(lang) });
  const load = new Promise((resolve) => {
    script.onload = () => resolve(true);
    script.onerror = () => {
      loads.delete(lang);
      script.remove();
      resolve(false);
    };
  });
  loads.set(lang, load);
  document.head.append(script);
  return load;
}
