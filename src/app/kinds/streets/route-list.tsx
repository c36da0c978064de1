import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { directionsOf, figuresOf } from "../../../scene/streets/directions.ts";
import { usePage } from "../../controls/page.ts";
import "./route-list.css";

/** The route that was found, street by street. Pointing at a street rings where it begins. */
export function RouteList(): JSX.Element | null {
  const { scene, search, pointed, camera, kind } = usePage().sandbox;
  const outcome = search.current.value && search.playback.finished.value ? search.chosen.value?.outcome : null;
  const path = outcome?.status === "found" ? outcome.path : null;
  const legs = useMemo(() => (path ? directionsOf(scene.world, path) : []), [scene.world, path]);
  if (!path || legs.length === 0) return null;
  return (
    <details class="route-list" open>
      <summary>
        Street by street
        <span class="quiet">{figuresOf(legs).join(" · ")}</span>
      </summary>
      <ol aria-label="The route, street by street">
        {legs.map(({ street, first, figures }) => {
          const point = (): void => {
            pointed.value = path[first];
          };
          const leave = (): void => {
            pointed.value = null;
          };
          return (
            <li key={first}>
              <button
                type="button"
                onPointerEnter={point}
                onFocus={point}
                onPointerLeave={leave}
                onBlur={leave}
                onClick={() => camera.reveal(kind.centreOf(path[first]))}
              >
                <bdi title={street}>{street}</bdi>
                {figures.map((figure) => (
                  <span key={figure}>{figure}</span>
                ))}
              </button>
            </li>
          );
        })}
      </ol>
    </details>
  );
}
