import type { BoardLayers } from "../../../scene/board/layers.ts";
import { Flash } from "../../simulation/flash.ts";
import { centredOnUnit } from "../../simulation/unit-size.ts";
import { rgbOf } from "../../view/palette.ts";
import type { Scenery } from "../../view/scenery.ts";
import type { Crowd } from "./crowd.ts";
import { drawArrows, drawPoints } from "./marks.ts";
import { UnitParticles } from "./particles.ts";
import { settingsOf } from "./settings.ts";

/** Dim, so that the units shine on the board. */
const DUSK = rgbOf("#8092d6");
const FLASH_BRIGHTNESS = 0.36;

export function crowdScenery(crowd: Crowd): Scenery {
  return {
    light: DUSK,
    layersChanged: crowd.frames,
    labelsChanged: crowd.census,
    draw(pane, { kind, projection }) {
      const layers = kind.cells as BoardLayers;
      pane.layer("flash", [crowd.units], () => new Flash(layers)).show(crowd, layers, projection, FLASH_BRIGHTNESS);
      pane
        .layer("units", [crowd.units], ({ renderer }) => new UnitParticles(renderer, crowd.units))
        .draw(centredOnUnit(projection, layers, crowd.field.size), crowd.census.value);
    },
    label(canvas, picture) {
      if (settingsOf(picture.scene).arrows) drawArrows(canvas, picture, crowd.field);
      drawPoints(canvas, picture, crowd.field);
    },
  };
}
