import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after } from "node:test";
import { heading, link } from "../browser.js";
import { browserTest, sees } from "./visitors.js";

/** The server, through a relay that can be away, and can pass for a later release with another title. */
const relay = { isAway: false, isUpgraded: false };
const server = createServer(async (request, response) => {
  if (relay.isAway) return request.socket.destroy();
  const isEarlier = relay.isUpgraded && /^\/assets\/(?!later-)/.test(request.url);
  const path = isEarlier ? "/assets/gone" : request.url.replace("later-", "");
  const answer = await fetch(process.env.CROSSNINE_URL + path);
  const text = await answer.text();
  const names = ["content-type", "cache-control", "content-security-policy"].filter((name) =>
    answer.headers.has(name),
  );
  response.writeHead(
    answer.status,
    Object.fromEntries(names.map((name) => [name, answer.headers.get(name)])),
  );
  const upgraded =
    path === "/"
      ? text.replaceAll("/assets/", "/assets/later-")
      : text.replace("Simple rules", "Later rules");
  response.end(relay.isUpgraded ? upgraded : text);
}).listen(0, "127.0.0.1");
await once(server, "listening");
after(() => server.close().closeAllConnections());

const kept = (page) =>
  page.evaluate(async () =>
    (await (await caches.open("crossnine")).keys()).map(({ url }) => new URL(url).pathname),
  );

browserTest(
  "the page opens with no network and says so, and leaves a release as soon as it is replaced",
  async (page) => {
    await page.goto("/");
    await heading(page, "Simple rules").waitFor();
    while (!(await kept(page)).includes("/")) await page.waitForTimeout(100);
    relay.isAway = true;
    await page.context().setOffline(true);
    await sees(page.locator("#connection"), "You are offline.");
    await page.reload();
    await heading(page, "Simple rules").waitFor();
    await link(page, "Compete").click();
    await sees(page.getByRole("main"), "The server cannot be reached.");

    relay.isAway = false;
    await page.context().setOffline(false);
    await heading(page, "Open to all").waitFor();
    relay.isUpgraded = true;
    await link(page, "Play").click();
    await heading(page, "Later rules").waitFor();
    assert.deepEqual(
      (await kept(page)).filter((path) => !path.startsWith("/assets/later-")),
      ["/"],
    );
  },
  {
    baseURL: `http://127.0.0.1:${server.address().port}`,
    serviceWorkers: "allow",
    expected: /ERR_|status of 404|fetch/,
  },
);

browserTest(
  "Chromium finds the manifest and its icons fit to install",
  async (page) => {
    await page.goto("/");
    const session = await page.context().newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    for (const { src, sizes } of JSON.parse(data).icons) {
      const png = await (await page.request.get(src)).body();
      assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
    }
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    // A test's browser keeps no profile.
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );
  },
  { serviceWorkers: "allow" },
);

browserTest(
  "a screen's code, and a language, are loaded only when they are wanted",
  async (page) => {
    const loaded = [];
    page.on("request", (request) => loaded.push(request.url()));
    await page.goto("/");
    await heading(page, "Simple rules").waitFor();
    assert.deepEqual(
      loaded.filter((url) => /teaching\/|tournaments\/|analysis|match\/screen|fr\.js/.test(url)),
      [],
    );
    await link(page, "Teach").click();
    await heading(page, "A lesson in three steps").waitFor();
    assert.ok(loaded.some((url) => url.endsWith("teaching/classes.js")));
  },
);
