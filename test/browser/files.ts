import { readFile } from "node:fs/promises";

export const DATA = process.env.PATHFRONT_DATA ?? "../shared/data";
export const NO_DATA = `There is no folder ${DATA}. Set PATHFRONT_DATA to the folder of public maps.`;

export const mapName = (page) => page.getByRole("combobox", { name: "Map", exact: true });

export const settings = (page) => page.getByRole("button", { name: "Settings" }).click();

export function openText(page, name, text) {
  return page.getByLabel("Open", { exact: true }).setInputFiles({ name, mimeType: "", buffer: Buffer.from(text) });
}

/** Drops or pastes text, as a file if it has a name. */
export function give(page, way, { name, text }, target = "[role=application]") {
  return page.locator(target).evaluate(
    (element, [way, name, text]) => {
      const data = new DataTransfer();
      if (name) data.items.add(new File([text], name));
      else data.setData("text/plain", text);
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      const event = way === "drop" ? new DragEvent(way, init) : new ClipboardEvent(way, init);
      return element.dispatchEvent(event) ? "left alone" : "taken";
    },
    [way, name, text],
  );
}

export async function exported(app, label) {
  await app.button("Export").click();
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.button(label).click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}
