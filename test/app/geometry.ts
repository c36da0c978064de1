import { graphGeometryOf } from "../../src/app/kinds/graph/geometry.ts";
import { streetGeometryOf } from "../../src/app/kinds/streets/geometry.ts";

export const geometryOf = (lists) => (lists.streets ? streetGeometryOf(lists) : graphGeometryOf(lists));
