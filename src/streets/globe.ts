/** The mean radius of the Earth, in metres. */
export const EARTH_RADIUS = 6_371_008.8;

export const RADIANS_PER_DEGREE = Math.PI / 180;

/** Haversine metres between two places given in degrees. */
export function greatCircleMetres(lonA: number, latA: number, lonB: number, latB: number): number {
  const north = Math.sin(((latB - latA) * RADIANS_PER_DEGREE) / 2);
  const east = Math.sin(((lonB - lonA) * RADIANS_PER_DEGREE) / 2);
  const narrowing = Math.cos(latA * RADIANS_PER_DEGREE) * Math.cos(latB * RADIANS_PER_DEGREE);
  return 2 * EARTH_RADIUS * Math.asin(Math.min(1, Math.sqrt(north * north + narrowing * east * east)));
}

/** A difference of longitudes, from -180 to 180. */
export function shortWayRound(degrees: number): number {
  return degrees - 360 * Math.round(degrees / 360);
}

export function secondsFor(metres: number, kmh: number): number {
  return (metres * 3.6) / kmh;
}
