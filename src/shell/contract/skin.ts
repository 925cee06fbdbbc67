/** An address, an image or a canvas. */
export type SkinImage = string | HTMLImageElement | HTMLCanvasElement;

/** A host's own look. A strip's frames lie side by side. */
export interface SkinOptions<Roles extends SkinRoles = SkinRoles> {
  sprites?: {
    [Role in Roles['sprites'][number]]?: SkinImage | { image: SkinImage; frames: number };
  };
  colours?: { [Role in Roles['colours'][number]]?: string };
}

/** What a game lets a skin change. */
export interface SkinRoles {
  readonly sprites: readonly string[];
  readonly colours: readonly string[];
}
