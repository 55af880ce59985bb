export { PURSE } from './part';
