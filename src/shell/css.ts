/** Marks a style sheet for editors, the formatter and the build. It is plain text. */
export const css = String.raw;
