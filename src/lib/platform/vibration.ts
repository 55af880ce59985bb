import { settings } from '../save/settings';

export function vibrate(pattern: number | number[]): void {
  // iOS has no `vibrate`, and Chrome logs an error for one before the first tap.
  if (settings().vibration && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
