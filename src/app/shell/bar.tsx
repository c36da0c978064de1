import { batch } from "@preact/signals";
import { CircleHelp, GraduationCap, Moon, PanelRight, Sun } from "lucide-preact";
import type { JSX } from "preact";
import icon from "../../../assets/icon.svg";
import { ALGORITHMS } from "../../algorithms/catalogue.ts";
import { ALGORITHM_IDS, type AlgorithmId } from "../../algorithms/options.ts";
import { Button, IconButton, type Option, Select } from "../controls/controls.tsx";
import { Slot } from "../controls/features.tsx";
import { usePage } from "../controls/page.ts";
import { BUILT_IN_MAPS, MAP_GROUPS } from "../kinds/catalogue.ts";
import { algorithmsOf, refusalFor } from "../search/solve.ts";
import { remedyFor } from "../state/remedy.ts";
import { showLessons } from "./panel.tsx";
import { switchTheme } from "./preferences.ts";

export function Bar(): JSX.Element {
  const page = usePage();
  const { sandbox, panelOpen, helpOpen } = page;
  const dark = sandbox.theme.value === "dark";
  return (
    <header class="bar row">
      <h1 class="row">
        <img src={icon} alt="" width="28" height="28" />
        <span>Pathfront</span>
      </h1>
      <div class="choices">
        <MapChoice />
        <AlgorithmChoices />
      </div>
      <div class="actions">
        <Button label="Lessons" icon={GraduationCap} title="Lessons and games" onClick={() => showLessons(page)} />
        <Slot name="bar" />
        <IconButton
          label={dark ? "Light theme" : "Dark theme"}
          icon={dark ? Sun : Moon}
          onClick={() => switchTheme(sandbox)}
        />
        <IconButton label="Keys" shortcut="?" icon={CircleHelp} onClick={() => (helpOpen.value = true)} />
        <span class="wide-only">
          <IconButton
            label="Panel"
            icon={PanelRight}
            pressed={panelOpen.value}
            onClick={() => (panelOpen.value = !panelOpen.value)}
          />
        </span>
      </div>
    </header>
  );
}

function MapChoice(): JSX.Element {
  const { sandbox } = usePage();
  const { name } = sandbox.scene;
  const own = BUILT_IN_MAPS.some((map) => map.name === name) ? [] : [{ value: name, label: name }];
  const open = (chosen: string): unknown => BUILT_IN_MAPS.find((map) => map.name === chosen)?.open(sandbox);
  return (
    <Select label="Map" value={name} options={own} onChange={open}>
      {Object.entries(MAP_GROUPS).map(([group, maps]) => (
        <optgroup key={group} label={group}>
          {maps.map((map) => (
            <option key={map.name} value={map.name}>
              {map.name}
            </option>
          ))}
        </optgroup>
      ))}
    </Select>
  );
}

function AlgorithmChoices(): JSX.Element {
  const { sandbox } = usePage();
  const { scene } = sandbox;
  const { ownsScene, clock } = sandbox.activity.value;
  const disabled = ownsScene || !!clock;
  // One that a change would enable can be chosen, and the status line then offers the change.
  const options = ALGORITHM_IDS.map((id): Option<AlgorithmId> => {
    const { name } = ALGORITHMS[id];
    const remedy = remedyFor(scene, id);
    if (!remedy) return { value: id, label: name, refusal: refusalFor(scene, id)?.text };
    return { value: id, label: algorithmsOf(scene).includes(id) ? name : `${name} (needs ${remedy.needs})` };
  });
  const [first] = sandbox.sides.value;
  const choose = (algorithm: AlgorithmId): void =>
    batch(() => {
      sandbox.ownSearch.value = null;
      sandbox.edit({ options: { ...scene.options, algorithm } });
    });
  return (
    <>
      <Select<AlgorithmId | "">
        label="Algorithm"
        value={first.algorithm ?? ""}
        options={first.algorithm ? options : [{ value: "", label: first.name }, ...options]}
        disabled={disabled}
        onChange={(algorithm) => algorithm && choose(algorithm)}
      />
      <Select<AlgorithmId | "">
        label="Compare with"
        value={scene.compareWith ?? ""}
        options={[{ value: "", label: "Nothing" }, ...options]}
        disabled={disabled}
        onChange={(other) => sandbox.edit({ compareWith: other || null })}
      />
    </>
  );
}
