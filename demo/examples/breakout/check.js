import { checkGame } from 'arcade-elements/kit/testing';
import { breakout } from './rules.js';

checkGame(breakout);
