export function RoutingButton(): null {
  return null;
}
