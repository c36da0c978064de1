import { signal } from "@preact/signals";

/** Whether the page is worked with fingers, and so has neither clicks nor keys. */
export const touchScreen = signal(false);

/** The words of a prompt that suit the device. */
export function byDevice(withMouse: string, withFingers: string): string {
  return touchScreen.value ? withFingers : withMouse;
}
