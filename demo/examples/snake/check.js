import { checkGame } from 'arcade-elements/kit/testing';
import { snake } from './rules.js';

checkGame(snake);
