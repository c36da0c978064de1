/** One part of a journey by the clock. Times are HH:MM:SS, with hours from 24 on the next day. */
export type Leg = Ride | Walk;

interface Travel {
  /** The ids of stops. */
  readonly from: string;
  readonly to: string;
  readonly depart: string;
  readonly arrive: string;
  /** With both ends. The first has the time of leaving, and each other one that of arriving. */
  readonly stops: { readonly id: string; readonly name: string; readonly time: string }[];
}

export interface Ride extends Travel {
  readonly kind: "ride";
  /** Its short name, or else its long one. */
  readonly line: string;
  /** What the vehicle shows, or else the name of its last stop. */
  readonly headsign: string;
  /** As "#rrggbb", if the line has one. */
  readonly colour: string | null;
  readonly routeId: string;
  readonly tripId: string;
}

export interface Walk extends Travel {
  readonly kind: "walk";
  /** In a straight line. */
  readonly metres: number;
}
