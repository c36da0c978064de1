export const MAPS = {
  "room.map": "type octile\nheight 3\nwidth 4\nmap\n....\n.@..\n....\n",
  "maze.txt": "S#E\n.#.\n...\n",
  "sealed.txt": "S#E\n.#.\n.#.\n",
  "edges.txt": "A C 10\nA B 4\nB C 1\nD A 1\n",
  "negative.txt": "A B 2\nA C 5\nC B -4\nB D 4\n",
  "cycle.txt": "A B 1\nB C -3\nC B 1\nC D 1\n",
  "bits.csv": "0,1,0,0\n0,1,0,0\n0,0,0,1\n",
  "robot/floor.yaml":
    "image: floor.pgm\nresolution: 0.5\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.2\n",
  "robot/copied.yaml": "image: /home/robot/maps/floor.pgm\nresolution: 0.5\nfree_thresh: 0.2\n",
  "robot/floor.pgm": Buffer.concat([
    Buffer.from("P5\n5 3\n255\n"),
    Buffer.alloc(15, 254).fill(0, 2, 3).fill(0, 12, 13),
  ]),
  "town.osm": `<?xml version="1.0"?><osm version="0.6">
    <node id="1" lat="-33.450" lon="-70.660"/><node id="2" lat="-33.451" lon="-70.660"/>
    <node id="3" lat="-33.451" lon="-70.661"/>
    <way id="1"><nd ref="1"/><nd ref="2"/><nd ref="3"/><tag k="highway" v="residential"/><tag k="oneway" v="yes"/></way>
    </osm>`,
};
