export const refusal = (cause: string): string => `Cannot load this save: ${cause}.`;

/** Why a save is refused. These are both the errors' messages and the English labels. */
export const SAVE_FAULTS = {
  saveEmpty: refusal('it is empty'),
  saveForeign: refusal('it is not a save'),
  saveDamaged: refusal('it is cut short or damaged'),
  saveTooLarge: refusal('it is too large, over 1 MB'),
  saveOtherGame: refusal('it is for another game, {game}'),
  saveNewer: refusal('it comes from a newer version ({version})'),
  saveEnded: refusal('its run has ended'),
  saveFieldMissing: refusal('{field} is missing'),
  saveFieldLength: refusal('the length of {field} is impossible ({length})'),
  saveFieldValue: refusal('{field} is impossible ({value})'),
  saveNoGround: refusal('it is impossible, with no ground under the station'),
  saveInRock: refusal('it is impossible, with the rig inside the rock'),
};
