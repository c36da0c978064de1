import { test as base, expect } from "@playwright/test";
import { decode } from "fast-png";

/** Works the page as a person would: through roles, names, the pointer and the pixels. */
export class Driver {
  /** The size of the board on show, which must be fitted to the view. */
  size = { width: 40, height: 40 };

  constructor(page) {
    this.page = page;
    this.board = page.getByRole("application", { name: "Board" });
    this.status = page.getByRole("status");
  }

  async open(address = "./") {
    await this.page.goto(address);
    await expect(this.board.locator("canvas")).toHaveCount(2);
    await this.drawn();
  }

  /** To be called before `open`. */
  disableWebGL() {
    return this.page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind.includes("webgl") ? null : getContext.call(this, kind, options);
      };
    });
  }

  async loseAndRestoreContext() {
    const control = await this.board
      .locator("canvas")
      .first()
      .evaluateHandle((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context"));
    await control.evaluate((extension) => extension.loseContext());
    await expect(this.page.getByRole("alert")).toContainText("WebGL");
    await control.evaluate((extension) => extension.restoreContext());
    await expect(this.page.getByRole("alert")).toHaveCount(0);
  }

  drawn() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  choose(name, value) {
    return this.page.getByRole("combobox", { name, exact: true }).selectOption(value);
  }

  /** Where a point of a map with these bounds lies in the window. */
  async place({ x, y }, { left, top, right, bottom }) {
    const box = await this.board.boundingBox();
    const scale = Math.min((box.width - 16) / (right - left), (box.height - 16) / (bottom - top));
    return [
      box.x + box.width / 2 + (x - (left + right) / 2) * scale,
      box.y + box.height / 2 + (y - (top + bottom) / 2) * scale,
    ];
  }

  cell(x, y) {
    return this.place(
      { x: x + 0.5, y: y + 0.5 },
      { left: 0, top: 0, right: this.size.width, bottom: this.size.height },
    );
  }

  /** `chart` is the geometry of the graph on show, and the point is one of its nodes' or between them. */
  async clickOn(chart, point) {
    await this.page.mouse.click(...(await this.place(point, chart.bounds)));
  }

  async click(x, y) {
    await this.page.mouse.click(...(await this.cell(x, y)));
  }

  /** One pointer event for each cell given. */
  async drag(first, ...rest) {
    await this.page.mouse.move(...(await this.cell(...first)));
    await this.page.mouse.down();
    for (const cell of rest) await this.page.mouse.move(...(await this.cell(...cell)));
    await this.page.mouse.up();
  }

  /** Solves, skips the animation and gives the status. */
  async solve() {
    await this.button("Solve").click();
    const playhead = this.page.getByRole("slider", { name: "Playhead" });
    await playhead.fill(
      await expect(playhead)
        .toBeEnabled()
        .then(() => playhead.getAttribute("max")),
    );
    await expect(this.status).toContainText(/Cost|No route|Every/);
    return this.status.innerText();
  }

  /** The map's pixels, with the pointer out of the way. */
  async picture() {
    await this.page.mouse.move(0, 0);
    await this.drawn();
    const box = await this.board.boundingBox();
    const png = decode(await this.page.screenshot({ clip: box }));
    const { data } = png;
    const channels = data.length / (png.width * png.height);
    const rgbAt = (pixel) => [...data.subarray(channels * pixel, channels * pixel + 3)];
    const ratio = png.width / box.width;
    return {
      data,
      at: ([x, y]) => rgbAt(Math.floor((y - box.y) * ratio) * png.width + Math.floor((x - box.x) * ratio)),
      count(isColour) {
        let count = 0;
        for (let pixel = 0; pixel < png.width * png.height; pixel++) if (isColour(rgbAt(pixel))) count++;
        return count;
      },
    };
  }
}

export const isBlack = (rgb) => Math.max(...rgb) < 16;
export const isBlue = ([r, g, b]) => b > 130 && b > r + 50 && b > g + 20;
export const isGreen = ([r, g, b]) => g > 180 && g > r + 80 && g > b + 60;
export const isRed = ([r, g, b]) => r > 190 && r > g + 100 && r > b + 100;

/** Gives each test `app`, not yet opened, and fails it if the page raises or logs an error. */
export const test = base.extend({
  app: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(new Driver(page));
    expect(errors).toEqual([]);
  },
});
