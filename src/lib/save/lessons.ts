export { defineTips as defineLessons } from './tips';
