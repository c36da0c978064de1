/** One way to settle a matter. The page makes a button of it, and the command names its flags. */
export interface Choice<Options = object> {
  readonly label: string;
  /** Trying again with these added settles the matter. */
  readonly options: Options;
}

/** Something to tell the user, as plain data. Logic goes by `code`, `facts` and `choices`, never by the wording. */
export interface Note<Options = object> {
  /** The kind of matter, such as `too-large`. */
  readonly code: string;
  /** The values that the wording quotes. */
  readonly facts: Readonly<Record<string, unknown>>;
  readonly choices: readonly Choice<Options>[];
  /** The matter with no word of flags or option names, for the page to show beside the choices. */
  readonly text: string;
  /** The matter and its remedy, for the command and the library. */
  readonly message: string;
}

export type Details<Options = object> = Partial<Omit<Note<Options>, "message">>;

/** Fills in what the details leave out. `noteOf(error.message, error)` is an error as data that can leave a worker. */
export function noteOf<Options>(message: string, details: Details<Options> = {}): Note<Options> {
  const { code = "note", facts = {}, choices = [], text = message } = details;
  return { code, facts, choices, text, message };
}

/** Bad input, as opposed to a fault of ours. Its message names the cause and the remedy, and is fit to show as it is. */
export class InputError<Options = object> extends Error implements Note<Options> {
  override name = "InputError";
  declare readonly code: string;
  declare readonly facts: Note["facts"];
  declare readonly choices: readonly Choice<Options>[];
  declare readonly text: string;

  constructor(message = "", details: Details<Options> & ErrorOptions = {}) {
    super(message, details);
    const { message: _, ...data } = noteOf(message, { code: "bad-input", ...details });
    Object.assign(this, data);
  }
}
