/**
 * Gives back what `make` gave under this name when the same search was last prepared, if that was kept. So preparing
 * again after an edit allocates nothing the size of the map.
 */
export type Reuse = <Buffer>(name: string, make: () => Buffer) => Buffer;

export const makeAnew: Reuse = (_name, make) => make();
