export { ARROWS } from './keyboard';
