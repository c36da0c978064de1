export function Comparison(): null {
  return null;
}
