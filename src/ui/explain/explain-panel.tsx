export function ExplainPanel(): null {
  return null;
}
