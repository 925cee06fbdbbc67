/** An address, an image or a canvas. */
export type SkinImage = string | HTMLImageElement | HTMLCanvasElement;

/** A host's own look and sound. A strip's frames lie side by side. */
export interface SkinOptions<Roles extends SkinRoles = SkinRoles> {
  sprites?: {
    [Role in Roles['sprites'][number]]?: SkinImage | { image: SkinImage; frames: number };
  };
  colours?: { [Role in Roles['colours'][number]]?: string };
  /** The addresses of audio files. */
  sounds?: { [Role in Roles['sounds'][number]]?: string };
  /** The address of an audio file that loops during play, in place of the game's tunes. */
  music?: string;
}

/** What a game lets a skin change. */
export interface SkinRoles {
  readonly sprites: readonly string[];
  readonly colours: readonly string[];
  readonly sounds: readonly string[];
}
