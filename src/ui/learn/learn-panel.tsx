export function LearnPanel(): null {
  return null;
}
