import { loadExample } from './examples.js';

loadExample(document.querySelector('.stage > *'));
