export { freshSeed } from './device';
