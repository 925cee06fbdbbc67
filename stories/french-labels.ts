/** Every string of Digger, in French. */
import type { DiggerGame } from '../src/digger-game.js';
import type { Label } from '../src/shell/contract/labels.js';

const plurals = new Intl.PluralRules('fr');

/** A function gets the raw value, so it picks the plural and formats the number itself. */
function counted(name: string, one: string, many: string): Label {
  return (values) => {
    const count = Number(values[name]);
    const text = plurals.select(count) === 'one' ? one : many;
    return text.replace('#', count.toLocaleString('fr'));
  };
}

export const FRENCH: Record<keyof typeof DiggerGame.defaultLabels, Label> = {
  title: 'Digger',
  goal: 'Déterrez toutes les émeraudes. Gare aux monstres.',
  howToPlay: [
    'Ramassez toutes les émeraudes, ou battez tous les monstres.',
    'Creusez sous un sac pour le faire tomber. Une longue chute répand son or.',
    'Votre boule de feu met du temps à se recharger.',
    'Prenez la cerise pour croquer les monstres.',
  ].join('\n'),
  play: 'Jouer',
  watchAi: 'Regarder l’IA',
  pace: 'Rythme',
  paceStandard: 'Normal',
  paceRelaxed: 'Tranquille',
  demo: 'Démo',

  score: 'Score',
  best: 'Record',
  aiBest: 'Record IA',
  stage: 'Niveau',
  lives: counted('lives', '# vie', '# vies'),
  emeraldsLeft: counted('count', '# émeraude restante', '# émeraudes restantes'),
  monstersLeft: counted('count', '# monstre restant', '# monstres restants'),
  seed: 'Graine',
  time: 'Temps',
  getReady: 'Préparez-vous',
  levelClear: 'Niveau terminé !',
  bonusMode: 'Croquez les monstres !',
  nobbinDeath: 'Attrapé par un nobbin',
  hobbinDeath: 'Attrapé par un hobbin',
  bagDeath: 'Écrasé par un sac',

  paused: 'En pause',
  resume: 'Reprendre',
  restart: 'Recommencer',
  quit: 'Quitter',
  confirmRestart: 'Abandonner la partie et recommencer ?',
  confirmQuit: 'Abandonner la partie ?',
  lossOfRun: 'Cette partie sera perdue, avec un score de {score}.',
  confirmAi: 'Laisser l’IA jouer votre partie ?',
  lossOfRecord: 'La suite comptera pour l’IA, pas pour vous.',
  letAiPlay: 'Laisser jouer l’IA',
  takeOver: 'Prendre la main',
  yourTurn: 'À vous',
  cancel: 'Annuler',
  gameOver: 'Partie terminée',
  timeUp: 'Temps écoulé',
  won: 'Gagné !',
  newRecord: 'Nouveau record !',
  newAiRecord: 'Nouveau record de l’IA !',
  toTitle: 'Menu',
  newGame: 'Nouvelle partie',
  sameSeed: 'Même graine',

  pause: 'Pause',
  mute: 'Couper le son',
  volume: 'Volume',
  ai: 'L’IA joue',
  aiSpeed: 'Vitesse de l’IA',
  speed: '×{speed}',
  overlay: 'Pensées de l’IA',
  help: 'Aide',
  fullscreen: 'Plein écran',
  close: 'Fermer',

  move: 'Bouger',
  action: 'Tirer',
  keySpace: 'Espace',
  keyEnter: 'Entrée',
  keyEscape: 'Échap',
  keyUp: 'Flèche haut',
  keyDown: 'Flèche bas',
  keyLeft: 'Flèche gauche',
  keyRight: 'Flèche droite',

  announceStart: counted(
    'lives',
    'La partie commence avec # vie.',
    'La partie commence avec # vies.',
  ),
  announceStage: 'Niveau {stage}.',
  announceDeath: '{cause}. Vies restantes : {lives}.',
  announceGameOver: 'Partie terminée. Score : {score}.',
  announceTime: 'Secondes restantes : {seconds}.',
  announceTimeUp: 'Temps écoulé. Score : {score}.',
  announceWin: 'Gagné ! Score : {score}.',

  legendRoute: 'Trajet',
  legendGoal: 'But',
  legendRisk: 'Danger',
  thoughtReady: 'EN PLACE',
  thoughtEmerald: 'VERS UNE ÉMERAUDE',
  thoughtStreak: 'HUIT D’AFFILÉE',
  thoughtGold: 'À MOI L’OR',
  thoughtLurk: 'JE GUETTE LA CERISE',
  thoughtCherry: 'CERISE ! BONUS',
  thoughtChase: 'CHASSE AUX MONSTRES',
  thoughtFire: 'FEU !',
  thoughtHunt: 'EN JOUE',
  thoughtEvade: 'SAUVE QUI PEUT !',
  thoughtDodge: 'GARE AU SAC',
  thoughtTrap: 'JE TENDS UN PIÈGE',
  thoughtBreakOut: 'JE FORCE LE PASSAGE',
};
