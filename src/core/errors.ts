/** Bad input, as opposed to a fault of ours. Its message names the cause and the remedy, and is fit to show as it is. */
export class InputError extends Error {
  override name = "InputError";
}
