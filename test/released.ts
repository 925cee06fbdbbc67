/** The names of the first release, taken from its build. Names may be added, but none may go. */
export { default as NAMES } from './fixtures/released/names.json';
/** Those of the second release, which added to them. */
export { default as SECOND_NAMES } from './fixtures/released/88a510f/names.json';

export const missing = (released, present) => released.filter((name) => !present.includes(name));

export const missingMembers = (released, object) => released.filter((name) => !(name in object));
