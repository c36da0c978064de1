/** The cells up to `radius` across and down from any of `cells`, themselves included, each once. */
export function cellsAround(
  { width, height }: { readonly width: number; readonly height: number },
  cells: readonly number[],
  radius: number,
): number[] {
  const around = new Set<number>();
  for (const cell of cells) {
    const x = cell % width;
    const y = (cell - x) / width;
    const [left, right] = [Math.max(x - radius, 0), Math.min(x + radius, width - 1)];
    for (let row = Math.max(y - radius, 0); row <= Math.min(y + radius, height - 1); row++) {
      for (let column = left; column <= right; column++) around.add(row * width + column);
    }
  }
  return [...around];
}
