/** The builder's rows for the font, the music and the sounds. */
import { connectFile, soundKeyOf } from './chosen-files.js';
import { bytesOf, checkSize, dataAddressOf, sizeInWords } from './disk-file.js';
import { copyOfTemplate } from './fields.js';
import { everyRole, titleOf } from './roles.js';

const FONT = {
  accept: '.woff2,.woff,.ttf,.otf',
  limit: 500_000,
  advice: 'Save it as WOFF2, with only the letters that you need.',
  decode: (bytes) => new FontFace('trial', bytes).load(),
  refusal: 'is not a font, or is damaged. Choose a WOFF2, WOFF, TTF or OTF file.',
};
const SOUND = {
  accept: 'audio/*,.mp3,.m4a,.wav,.ogg',
  limit: 300_000,
  advice: 'Shorten it, or save it as an MP3.',
  decode: (bytes) => new OfflineAudioContext(1, 1, 44_100).decodeAudioData(bytes),
  refusal: 'is not a sound that this browser can play. Choose an MP3, M4A or WAV file.',
};
const MUSIC = { ...SOUND, limit: 2_000_000, advice: 'It loops, so a minute of MP3 is enough.' };

const SOUND_TITLES = {
  score: 'Points',
  death: 'Life lost',
  stageclear: 'Stage clear',
  gameover: 'Game over',
  record: 'New record',
};

/** Goes by the content, since systems disagree on the types of fonts and sounds. */
async function readMedia(file, { limit, advice, decode, refusal }) {
  checkSize(file, limit, advice);
  await decode(await bytesOf(file)).catch(() => {
    throw new Error(refusal);
  });
  return dataAddressOf(new Blob([file], { type: 'application/octet-stream' }));
}

const bytesIn = (address) => (address.length - address.indexOf(',')) * 0.75;

function addRow(group, key, title, kind) {
  const element = copyOfTemplate('file-row');
  const state = element.querySelector('.state');
  element.querySelector('.name').textContent = title;
  element.querySelector('input').accept = kind.accept;
  element.querySelector('.remove').ariaLabel = `Remove the ${title} file`;
  connectFile(key, {
    element,
    title,
    faults: document.getElementById(`${group}-faults`),
    read: (file) => readMedia(file, kind),
    show(address) {
      state.textContent = address ? `Yours, ${sizeInWords(bytesIn(address))}` : 'Choose a file';
    },
  });
  document.getElementById(`${group}-files`).append(element);
}

export function createMediaFields() {
  addRow('font', 'font', 'Font', FONT);
  addRow('sound', 'music', 'Music', MUSIC);
  for (const role of everyRole('sounds'))
    addRow('sound', soundKeyOf(role), SOUND_TITLES[role] ?? titleOf(role), SOUND);
}
