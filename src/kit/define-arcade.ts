import * as v from 'valibot';
import { SOUND_ROLES } from '../audio/sounds.js';
import type { PointerSize } from '../core/input.js';
import { ArcadeElement } from '../shell/arcade-element.js';
import type { GameModule } from '../shell/contract/game-module.js';
import { defaultLabelsOf } from '../shell/contract/labels.js';
import { CROSS_PAD, DIAGONAL_PAD, TWIN_PADS, type PadLayout } from '../shell/contract/pads.js';
import { register } from '../shell/register.js';
import { ADDRESS } from './address.js';
import { internalsOf, type OwnGame, type KitState } from './define-game.js';
import {
  check,
  checkFields,
  FUNCTION,
  matching,
  OBJECT,
  oneOf,
  TEXT,
  wholeNumber,
} from './checks.js';
import { Images } from './images.js';
import type { ArcadeOptions } from './options.js';
import { soundsOf } from './sounds.js';
import { KitSteering } from './steering.js';
import { uiOf } from './ui.js';
import { rendererOf } from './renderer.js';

const NO_PAD: PadLayout = { pads: [], isDiagonal: false };
const PADS: Record<NonNullable<ArcadeOptions<never>['pad']>, PadLayout> = {
  cross: CROSS_PAD,
  directions: { pads: ['directions'], isDiagonal: false },
  twin: TWIN_PADS,
  diagonal: DIAGONAL_PAD,
  tap: NO_PAD,
  none: NO_PAD,
};

/** The class of a game's element. */
export interface ArcadeClass<Observation> {
  new (): ArcadeElement<Observation, unknown>;
  readonly defaultLabels: Readonly<Record<string, string>>;
}

function checkOptions(options: ArcadeOptions<never>): void {
  checkFields('defineArcade: ', options, {
    title: TEXT,
    size: OBJECT,
    draw: FUNCTION,
    accent: v.optional(matching(/^[\w\s#(),.%/-]+$/, 'a CSS colour')),
    pad: v.optional(oneOf(Object.keys(PADS))),
    readouts: v.optional(FUNCTION),
    images: v.optional(OBJECT),
    sounds: v.optional(OBJECT),
    music: v.optional(ADDRESS),
    labels: v.optional(OBJECT),
  });
  checkFields('defineArcade: size.', options.size, {
    width: wholeNumber(16, 2048),
    height: wholeNumber(16, 2048),
  });
  for (const [key, text] of Object.entries(options.labels ?? {}))
    check(`defineArcade: labels.${key}`, text, TEXT);
  for (const [name, address] of Object.entries(options.images ?? {}))
    check(`defineArcade: images.${name}`, address, ADDRESS);
}

function controlsOf(
  pointer: PointerSize | undefined,
  pad: keyof typeof PADS = pointer ? 'none' : 'cross',
): GameModule<KitState<unknown>>['controls'] {
  return {
    pad: PADS[pad],
    directions: pointer || pad === 'twin' ? 'combine' : 'newest',
    isActionOnly: !pointer && pad === 'tap',
    createSteering: pointer || pad === 'tap' ? () => new KitSteering(pointer) : undefined,
  };
}

/** Makes a game's element, with its screens, controls and sound, and registers its name as a tag. */
export function defineArcade<State, Observation>(
  game: OwnGame<State, Observation>,
  options: ArcadeOptions<NoInfer<State>>,
): ArcadeClass<Observation> {
  const { sim, hasPilot } = internalsOf(game, 'defineArcade');
  checkOptions(options);
  const controls = controlsOf(sim.pointer, options.pad);
  const images = new Images(sim.name, options.images);
  const gameModule: GameModule<KitState<State>> = {
    sim,
    game,
    lacksPilot: !hasPilot,
    drawsFinely: true,
    size: options.size,
    controls,
    isLoading: () => !images.isReady,
    sounds: soundsOf(options),
    skinRoles: { sprites: [], colours: [], sounds: SOUND_ROLES },
    createRenderer: () => rendererOf(options, images),
    hints: () => [],
    legend: [],
    ui: uiOf(options, controls, sim.medals),
  };
  class KitElement extends ArcadeElement<Observation, unknown> {
    static readonly defaultLabels = defaultLabelsOf(gameModule.ui);
    static readonly skinRoles = gameModule.skinRoles;

    constructor() {
      super(gameModule);
      this.addEventListener('gamestart', () => this.#loadImages());
    }

    override connectedCallback(): void {
      super.connectedCallback();
      this.#loadImages();
    }

    #loadImages(): void {
      // An update repaints a board that stands still.
      if (options.images) void images.load(this.ownerDocument).then(() => this.requestUpdate());
    }
  }
  register(sim.name, KitElement);
  return KitElement;
}
