declare module 'arcade-elements/dist/cdn/headless.js' {
  export * from 'arcade-elements/headless';
}
