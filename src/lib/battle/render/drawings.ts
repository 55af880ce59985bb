export { DRAWINGS } from '../stage/drawings';
