/** Twice the area, positive where the ring runs anticlockwise. */
function signedArea(ring) {
  const [x, y] = ring[0];
  return ring
    .slice(1)
    .reduce((sum, [bx, by], at) => sum + (ring[at][0] - x) * (by - y) - (bx - x) * (ring[at][1] - y), 0);
}

function isInRing([x, y], ring) {
  const crossings = ring.slice(1).filter(([bx, by], at) => {
    const [ax, ay] = ring[at];
    return ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax);
  });
  return crossings.length % 2 === 1;
}

export function holds({ coordinates }, point) {
  return coordinates.some(
    ([outer, ...holes]) => isInRing(point, outer) && !holes.some((hole) => isInRing(point, hole)),
  );
}

/** What keeps a MultiPolygon from being one as RFC 7946 has it. */
export function faultsOf({ coordinates }) {
  const faults = [];
  const seen = new Set();
  for (const rings of coordinates) {
    for (const [index, ring] of rings.entries()) {
      if (ring.length < 4 || String(ring[0]) !== String(ring.at(-1))) faults.push("open ring");
      if (signedArea(ring) > 0 !== (index === 0)) faults.push("wrong winding");
      if (index > 0 && !isInRing(ring[0], rings[0])) faults.push("hole outside");
      for (const point of ring.slice(1)) {
        if (!(Math.abs(point[0]) <= 180 && Math.abs(point[1]) <= 90)) faults.push("off the Earth");
        if (seen.has(String(point))) faults.push("rings touch");
        seen.add(String(point));
      }
    }
  }
  return faults;
}
