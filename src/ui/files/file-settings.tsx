export function FileSettings(): null {
  return null;
}
