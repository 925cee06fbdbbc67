/** What the controllers have found out about the page and the device. */
export interface PageFacts {
  /** Unknown until the browser's first report. */
  sight: 'unknown' | 'seen' | 'hidden';
  /** `slot` is the host's own content, such as a field on the title screen. */
  focus: 'outside' | 'game' | 'slot';
  prefersCalm: boolean;
  hasTouch: boolean;
  fullscreen: 'impossible' | 'off' | 'on';
  language: string | undefined;
}
