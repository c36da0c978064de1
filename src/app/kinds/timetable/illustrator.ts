import type { TimetableColumns } from "../../../timetable/feed.ts";
import { clamp, type Rect } from "../../state/plane.ts";
import { type Figure, type Illustrator, PAPER, type Subject } from "../../view/figure/figure.ts";
import { longerSideOf, Sheet, USUAL_SIDE } from "../../view/figure/sheet.ts";
import { kindOf } from "../catalogue.ts";
import { legibleOn } from "./colours.ts";
import { isClosed, runsOn } from "./edits.ts";
import { tracksOf } from "./tracks.ts";

const MOST_NAMED = 60;

export function timetableIllustrator(world: TimetableColumns): Illustrator {
  const tracks = tracksOf(world.feed);
  const { stations, geometry } = tracks;

  function draw(subject: Subject): Figure {
    const { bounds, courseBetween, centreOf } = kindOf(world);
    const area = subject.area ?? bounds;
    const sheet = new Sheet(area, USUAL_SIDE / longerSideOf(area));
    const width = clamp(0.3 * Math.sqrt(geometry.spacing * sheet.scale), 0.5, 3);
    const { route } = subject;
    const ridden = route.slice(1).map((to, step) => courseBetween(route[step], to).map(sheet.place));
    sheet.lines(ridden, { colour: PAPER.route, width: 3 * width + 2 });
    const inView = new Set(geometry.edgesIn(area));
    for (const [colour, lanes] of tracks.byColour) {
      const running = lanes.filter((lane) => inView.has(lane.index) && runsOn(world, lane));
      const courses = running.map((lane) => tracks.courseOf(lane, width / sheet.scale).map(sheet.place));
      sheet.lines(courses, { colour: legibleOn(PAPER.white, colour), width });
      if (inView.size <= 4 * MOST_NAMED) for (const course of courses) sheet.avoid(course);
    }
    const shown = geometry.nodesIn(area).map((station) => ({
      station,
      at: sheet.place(stations.point[station]),
      known: subject.knownOf(stations.place[station]),
    }));
    const radius = 1.2 * width;
    for (const { station, at, known } of shown) {
      const fill = isClosed(world, station) ? PAPER.end : known?.state ? PAPER[known.state] : PAPER.white;
      sheet.add({ is: "disc", at, radius, fill, pen: { colour: PAPER.ink, width: 0.25 * width } });
    }
    sheet.endpoints(subject, centreOf, radius + 3);
    const labelled = shown.length <= MOST_NAMED;
    for (const { at } of labelled ? shown : []) sheet.reserve(at, radius + 1);
    for (const { station, at, known } of labelled ? shown : []) {
      const caption = known?.caption ? [{ text: known.caption, size: 7, colour: PAPER.tree }] : [];
      sheet.writeBeside([{ text: stations.nameOf(station), size: 8, colour: PAPER.ink }, ...caption], at, radius + 4);
    }
    return sheet.finish(subject, labelled);
  }
  return { parts: "stretches of line", count: (area: Rect) => geometry.edgesIn(area).length, draw };
}
