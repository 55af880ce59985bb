export { playClip as playBack, recordClips as record, type Sound } from './clips';
