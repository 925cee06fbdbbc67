import type { Translate } from '../shell/contract/labels.js';
import type { Entrant } from '../shell/contract/lane.js';
import type { Label } from './labels.js';
import type { Visit } from './visit.js';

/** All that the templates show, and what their buttons do. */
export interface View {
  translate: Translate;
  entrant: Entrant | undefined;
  /** Only once the room has sent its welcome. */
  visit: Visit | undefined;
  isConnecting: boolean;
  /** What is wrong with the tag. */
  fault: Label | undefined;
  /** Why the last attempt or visit ended. */
  problem: Label | undefined;
  /** What has been typed. */
  form: { name: string; code: string };
  link: string;
  isCopied: boolean;
  isMuted: boolean;
  canEnlarge: boolean;
  announcement: string;
  commands: {
    type(field: 'name' | 'code', text: string): void;
    create(asPlayer: boolean): void;
    join(): void;
    leave(): void;
    start(): void;
    showLobby(): void;
    copyLink(): void;
    toggleMute(): void;
    toggleFullscreen(): void;
    /** Sees each click first. */
    filterClick(event: MouseEvent): void;
  };
}
