import assert from "node:assert/strict";
import { button } from "../browser.js";
import { browserTest, sees } from "./visitors.js";

browserTest(
  "the browser refuses markup in a string and an inline style",
  async (page) => {
    await page.goto("/");
    await assert.rejects(
      page.evaluate(() => document.write("<b>x</b>")),
      /TrustedHTML/,
    );
    const display = await page.evaluate(() => {
      document.body.setAttribute("style", "display: none");
      return getComputedStyle(document.body).display;
    });
    assert.equal(display, "block");
  },
  { expected: /CSP|Content Security Policy|TrustedHTML/ },
);

browserTest("an unchanged file is not sent twice", async ({ request }) => {
  const { etag } = (await request.get("/")).headers();
  const status = async (tag) =>
    (await request.get("/", { headers: { "If-None-Match": tag } })).status();
  assert.equal(await status(etag), 304);
  assert.equal(await status('"older"'), 200);
});

browserTest("Swagger UI authorizes with a token and executes a request", async (page) => {
  const { token, player } = await (await page.request.post("/v1/guests")).json();
  await page.goto("/");
  await page.getByRole("link", { name: "API docs" }).click();
  await button(page, "Authorize").click();
  const dialog = page.locator(".modal-ux");
  await dialog.locator("input:focus").first().waitFor();
  await page.waitForFunction(
    () => document.querySelector(".modal-ux input") === document.activeElement,
  );
  await page.keyboard.insertText(token);
  await page.keyboard.press("Enter");
  await dialog.locator("button.btn-done").first().click();

  const operation = page.locator(".opblock-get", { has: page.locator('[data-path="/v1/me"]') });
  await operation.locator(".opblock-summary-control").click();
  await button(operation, "Execute").click();
  await sees(operation.locator(".live-responses-table"), player.username);
});

browserTest(
  "Swagger UI's examples for registering and for the daily puzzle work on every visit",
  async (page) => {
    async function execute(method, path) {
      const operation = page.locator(`.opblock-${method}`, {
        has: page.locator(`[data-path="${path}"]`),
      });
      await operation.locator(".opblock-summary-control").click();
      const [answer] = await Promise.all([
        page.waitForResponse(`**${path}*`),
        button(operation, "Execute").click(),
      ]);
      return answer;
    }
    for (let visit = 0; visit < 2; visit++) {
      await page.goto(`/docs/?${visit}`);
      assert.equal((await execute("post", "/v1/players")).status(), 201);
    }
    assert.doesNotMatch((await execute("get", "/v1/puzzles/daily")).url(), /date=/);
  },
);
