import {
  BrickWall,
  Eraser,
  Flag,
  Hand,
  type LucideIcon,
  Maximize,
  Mountain,
  MousePointerClick,
  Orbit,
  PenLine,
  Redo2,
  Route,
  Shovel,
  Sparkles,
  Spline,
  Undo2,
  ZoomIn,
  ZoomOut,
} from "lucide-preact";
import type { JSX } from "preact";
import { IconButton } from "../controls/controls.tsx";
import { usePage } from "../controls/page.ts";
import type { ToolId } from "../state/activity.ts";

const ICONS: Record<ToolId, LucideIcon> = {
  wall: BrickWall,
  portal: Orbit,
  raise: Mountain,
  lower: Shovel,
  eraser: Eraser,
  pan: Hand,
  route: Route,
  edit: Spline,
  draw: PenLine,
  pick: MousePointerClick,
  goal: Flag,
  spawn: Sparkles,
};

export function Toolbar(): JSX.Element {
  const { sandbox } = usePage();
  const { activity, tool, history, camera } = sandbox;
  const undo = (): void => sandbox.travel("undo");
  const redo = (): void => sandbox.travel("redo");
  return (
    <div class="toolbar">
      <fieldset class="card" aria-label="Tools">
        {activity.value.tools().map(({ id, name }, index) => (
          <IconButton
            key={id}
            label={name}
            icon={ICONS[id]}
            shortcut={`${index + 1}`}
            pressed={id === tool.value.id}
            onClick={() => sandbox.chooseTool(id)}
          />
        ))}
      </fieldset>
      <div>
        <fieldset class="card" aria-label="History">
          <IconButton label="Undo" shortcut="Ctrl+Z" icon={Undo2} disabled={!history.canUndo()} onClick={undo} />
          <IconButton label="Redo" shortcut="Ctrl+Shift+Z" icon={Redo2} disabled={!history.canRedo()} onClick={redo} />
        </fieldset>
        <fieldset class="card" aria-label="View">
          <span class="wide-only">
            <IconButton label="Zoom in" shortcut="+" icon={ZoomIn} onClick={() => camera.zoom(1.5)} />
            <IconButton label="Zoom out" shortcut="−" icon={ZoomOut} onClick={() => camera.zoom(1 / 1.5)} />
          </span>
          <IconButton label="Fit to view" shortcut="0" icon={Maximize} onClick={() => camera.fit()} />
        </fieldset>
      </div>
    </div>
  );
}
