export function RoutingPanel(): null {
  return null;
}
