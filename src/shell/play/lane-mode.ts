import type { Point, Thought } from '../../core/game.js';
import type { Input } from '../../core/input.js';
import { InputLog } from '../../core/replay/input-log.js';
import { inputOf, type ActionSink } from '../../input/actions.js';
import type { Phase, RunSummary } from '../contract/events.js';
import type { Banner } from '../contract/game-module.js';
import type { Entrant, Lane, LaneSetup } from '../contract/lane.js';
import type { Screen } from '../contract/screen.js';
import { ActiveRun } from './active-run.js';
import { bannerOf, deathBefore } from './banner.js';
import type { Context, PlayMode, ReadonlyModel } from './model.js';
import { followReplaySetting } from './replay-mode.js';
import { ParsedReplay, type ReplayTimeline } from './replay-timeline.js';
import { Router } from './router.js';
import { newRun, report } from './runs.js';
import { FIRST, LOADED, OVER, PLAYING } from './screens.js';
import { ownKeysOf, phaseOf, sizeOf } from './selectors.js';
import { Simulation } from './simulation.js';

const SCREENS: Record<Exclude<Phase, 'demo'>, Screen> = {
  title: FIRST,
  playing: PLAYING,
  paused: LOADED,
  over: OVER,
};

function timelineOf({ gameModule, settings }: ReadonlyModel): ReplayTimeline | undefined {
  const { replay } = settings.values;
  return replay.trim() ? new ParsedReplay(gameModule.sim, replay).timeline : undefined;
}

function kindOf({ settings: { values } }: ReadonlyModel): Entrant['kind'] {
  return values.replay.trim() ? 'replay' : values.ai || values.pilot ? 'pilot' : 'person';
}

export function entrantOf(model: ReadonlyModel): Entrant {
  const { gameModule, settings, translate } = model;
  const [kind, replay] = [kindOf(model), timelineOf(model)?.replay];
  return {
    game: gameModule.sim.name,
    rules: gameModule.sim.rules,
    title: translate('title'),
    kind,
    skill: kind === 'pilot' && !settings.values.pilot ? settings.values.aiSkill : undefined,
    keys: ownKeysOf(model),
    isDiagonal: gameModule.controls.pad.isDiagonal,
    hasAction: gameModule.ui.actionIcon !== undefined,
    replay: replay && { options: replay.options, ticks: replay.ticks },
  };
}

/** A run that another element drives. The game's methods do nothing, and it stores no record, save or medal. */
export class LaneMode implements PlayMode, Lane {
  readonly pageMode = this;
  readonly lane: LaneSetup & { isPerson: boolean };
  readonly handlers: PlayMode['handlers'] = { leaveLane: () => this.#leave() };
  readonly keys: ActionSink;
  readonly input: ActionSink;
  /** The owner asks for the frames. */
  readonly isMoving = false;
  blend = 1;
  rival: Lane['rival'];

  readonly #context: Context;
  readonly #kind: Entrant['kind'];
  readonly #timeline: ReplayTimeline | undefined;

  constructor(context: Context, setup: LaneSetup) {
    const { sim } = context.gameModule;
    this.#context = context;
    this.#kind = setup.kind ?? kindOf(context);
    this.#timeline = setup.kind ? undefined : timelineOf(context);
    this.lane = { ...setup, isPerson: this.#kind === 'person' };
    const router = new Router(context, context.dispatch);
    this.keys = {
      press: (source, actions) => {
        const steers = actions.filter((action) => inputOf([action]));
        if (this.isSteering) router.press(source, steers);
        else context.dispatch({ type: 'hold', source, input: inputOf(steers) });
        return true;
      },
      release: (source) => context.dispatch({ type: 'release', source }),
    };
    this.input = {
      ...this.keys,
      press: (source, actions) => source.startsWith('finger') && this.keys.press(source, actions),
    };

    context.run.store();
    context.screen = FIRST;
    for (const { buttons } of context.people) buttons.releaseAll();
    this.#show(
      this.#timeline?.simulationAt(0) ??
        new Simulation(sim, sim.start(setup.options), new InputLog()),
    );
  }

  get phase(): Phase {
    return phaseOf(this.#context);
  }

  get summary(): RunSummary {
    return this.#context.run.summary;
  }

  get simulation(): Simulation {
    return this.#context.run.simulation;
  }

  get lastInput(): Input {
    return this.simulation.lastInput;
  }

  get ghost(): PlayMode['ghost'] {
    const run = this.rival?.run;
    return run?.state.stage === this.simulation.state.stage && !run.state.over ? run : undefined;
  }

  get target(): Point | undefined {
    return this.isSteering ? this.#context.run.pointer?.target : undefined;
  }

  get thought(): Thought<unknown> | null {
    return this.#context.run.thought;
  }

  get banner(): Banner | undefined {
    const context = this.#context;
    if (this.simulation.state.reason === 'lives') return { text: context.translate('gameOver') };
    const death = this.#timeline
      ? deathBefore(context, this.#timeline.marks)
      : context.run.lastDeath;
    return this.isRunning ? bannerOf(context, death) : undefined;
  }

  get isSteering(): boolean {
    return this.#kind === 'person' && this.isRunning;
  }

  get aiHasControls(): boolean {
    return this.#kind === 'pilot' && this.phase !== 'title';
  }

  get isRunning(): boolean {
    return this.phase === 'playing';
  }

  get isHeld(): boolean {
    return this.phase === 'paused';
  }

  get score(): number {
    return this.simulation.state.score;
  }

  get isOver(): boolean {
    const { state } = this.simulation;
    return this.#timeline?.isFinished(state) ?? state.over;
  }

  get isLoading(): boolean {
    return this.#context.gameModule.isLoading?.() ?? false;
  }

  get isMuted(): boolean {
    return this.#context.settings.values.muted;
  }

  set isMuted(value: boolean) {
    this.#context.dispatch({ type: 'choose', change: { name: 'muted', value } });
  }

  advance(): void {}

  setPhase(phase: keyof typeof SCREENS): void {
    const context = this.#context;
    const isStart = this.phase === 'title' && phase === 'playing' && !this.#timeline;
    if (isStart) context.outbox.post({ type: 'gamestart', detail: this.summary });
    context.screen = this.isOver ? OVER : SCREENS[phase];
    context.run.pointer?.cancel();
    if (phase === 'paused') for (const { buttons } of context.people) buttons.releaseAll();
    context.notify();
  }

  step(input?: Input): void {
    const context = this.#context;
    if (this.isOver) return;
    if (this.#timeline)
      context.emit({ type: 'ticked', events: this.#timeline.step(this.simulation) });
    else if (input !== undefined) report(context, this.simulation.step(input));
    else report(context, context.run.step(this.#kind === 'pilot', sizeOf(context)));
    if (this.isOver) this.setPhase('over');
    else context.outbox.flush();
  }

  frame(seconds: number, blend: number): void {
    this.blend = this.isOver ? 1 : blend;
    this.#context.emit({ type: 'advanced', seconds });
  }

  seek(tick: number): void {
    if (!this.#timeline) return;
    this.#show(this.#timeline.simulationAt(Math.min(tick, this.#timeline.replay.ticks)));
    this.setPhase('paused');
  }

  end(): void {
    if (!this.isOver && !this.#timeline) report(this.#context, this.simulation.end());
    this.setPhase('over');
  }

  allowSound(): void {
    this.#context.emit({ type: 'gesture' });
  }

  beep(): void {
    this.#context.emit({ type: 'countdown' });
  }

  exportReplay(): string | null {
    return this.#timeline?.replay.text ?? this.#context.run.exportReplay();
  }

  #show(simulation: Simulation): void {
    const player = this.#timeline?.replay.player ?? (this.#kind === 'pilot' ? 'ai' : 'human');
    this.#context.run = new ActiveRun(this.#context, simulation, {
      purpose: 'lane',
      player,
      skill: this.lane.skill,
    });
  }

  #leave(): void {
    const context = this.#context;
    for (const { buttons } of context.people) buttons.releaseAll();
    context.mode = context.liveMode;
    context.screen = FIRST;
    context.idleSeconds = 0;
    context.run = newRun(context, 'preview');
    followReplaySetting(context);
  }
}
