// One module, so that the whole synthesizer is one late request.
export { createBand } from './band';
export { playMelody } from './melody';
export { createMixer } from './mixer';
