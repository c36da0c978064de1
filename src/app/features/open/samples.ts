import type { NamedBlob } from "../../worker/messages.ts";

/** The files of each are in assets/maps. */
export const SAMPLES: Readonly<Record<string, readonly string[]>> = {
  "Game map with queries (Moving AI)": ["keep.map", "keep.map.scen"],
  "Robot map (ROS)": ["warehouse.yaml", "warehouse.png"],
  "Maze (text)": ["hedges.txt"],
  "Cost matrix (CSV)": ["mountain-pass.csv"],
  "Edge list (CSV)": ["ferries.csv"],
  "Graph with positions (DOT)": ["campus.dot"],
};

export function fetchSample(label: string): Promise<NamedBlob[]> {
  const addresses = import.meta.glob<string>("../../../../assets/maps/*", {
    query: "?url&no-inline",
    import: "default",
    eager: true,
  });
  return Promise.all(
    SAMPLES[label].map(async (name) => {
      const response = await fetch(addresses[`../../../../assets/maps/${name}`]).catch(() => undefined);
      if (!response?.ok) throw new Error(`${name} could not be fetched. Check the connection, and try again.`);
      return { name, blob: await response.blob() };
    }),
  );
}
