// Takes the pictures in docs/images, and draws the icons. Run it with `scripts/check-page --screenshots`.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { launch, newVisitor } from "./browser.js";
import { everyScreen, visitAll } from "./tests/screens.js";

const HEIGHT = 740;
const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));

const browser = await launch();
const open = async (width, height, options) =>
  (await newVisitor(browser, { viewport: { width, height }, ...options })).page;

async function pictureOf(scenes, name, width, options) {
  const page = await open(width, name === "pairs" ? 1020 : HEIGHT, options);
  const scene = scenes.find(({ addresses }) => name in addresses);
  await visitAll(page, [{ ...scene, addresses: { [name]: scene.addresses[name] } }], () => {});
  return page.screenshot();
}

async function sideBySide(pictures, width, path) {
  const page = await open(width, 1);
  const images = pictures.map(
    (png) => `<img src="data:image/png;base64,${png.toString("base64")}">`,
  );
  await page.setContent(
    `<!doctype html><body style="margin: 0; display: flex; align-items: start; gap: 20px">${images.join("")}`,
  );
  await page.screenshot({ path, omitBackground: true, fullPage: true });
}

/** With a margin, since a phone may cut an icon to a circle. */
async function drawIcon(size) {
  const page = await open(size, size);
  const drawing = await readFile(pathOf("public/icons/icon.svg"), "utf8");
  await page.setContent(`<body style="margin: 19%; background: #ffdd57">${drawing}`);
  await page.screenshot({ path: pathOf(`public/icons/${size}.png`) });
}

try {
  for (const size of [192, 512]) await drawIcon(size);
  const scenes = await everyScreen();
  const lesson = [
    await pictureOf(scenes, "boards", 920),
    await pictureOf(scenes, "pupil", 360, { locale: "fr", colorScheme: "dark" }),
  ];
  await sideBySide(lesson, 1300, pathOf("../docs/images/lesson.png"));
  await sideBySide(
    [await pictureOf(scenes, "pairs", 1000)],
    1000,
    pathOf("../docs/images/analysis.png"),
  );
} finally {
  await browser.close();
}
