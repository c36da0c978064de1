export function FileControls(): null {
  return null;
}
