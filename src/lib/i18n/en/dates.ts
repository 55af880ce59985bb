const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

export default {
  month: (month: number): string => MONTHS[month - 1],
  day: (month: number, date: number): string => `${date} ${MONTHS[month - 1]}`,
};
