// Uses HTML reports in a browser, as a reader would. BrowserTest makes them and runs this.
// Usage: node html-report.mjs <chromium> <folder with the reports>
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const [executablePath, folder] = process.argv.slice(2);
const browser = await chromium.launch({
  executablePath,
  args: ["--disable-gpu", "--disable-software-rasterizer", "--disable-quic"],
});
after(() => browser.close());

// A new page takes longer than most tests do.
const shared = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
shared.setDefaultTimeout(15_000);
const surprises = [];
shared.on("pageerror", (error) => surprises.push(error.message));
shared.on("console", (message) => surprises.push(message.text()));
shared.on("request", (request) => request.isNavigationRequest() || surprises.push(request.url()));

const urlOf = (name) => pathToFileURL(path.join(folder, name)).href;

/** Opens a report. The test fails if the page logs an error or asks for anything but itself. */
async function open(t, name, { colorScheme = "light", viewport = { width: 1100, height: 700 } } = {}) {
  t.after(() => assert.deepEqual(surprises.splice(0), []));
  await shared.emulateMedia({ colorScheme });
  await shared.setViewportSize(viewport);
  await shared.goto(urlOf(name));
  return shared;
}

const text = async (page, selector) => (await page.locator(selector).innerText()).replace(/\s+/g, " ").trim();
const texts = (page, selector) => page.locator(selector).allTextContents();
const listed = (page) => texts(page, "#results .name");
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const search = (page, words) => page.getByRole("searchbox").fill(words);
const card = (page, name) => page.locator(".problem", { has: page.locator(`.name b:text-is("${name}")`) });
const focusIsOnScreen = (page) =>
  page.locator(":focus").evaluate((focused) => {
    const { top, bottom } = focused.getBoundingClientRect();
    return top >= 0 && bottom <= globalThis.innerHeight;
  });

test("the verdict, the counts and the failures come first", async (t) => {
  const page = await open(t, "shop.html");
  assert.equal(await page.title(), "Failed: Shop");
  assert.match(await text(page, "#counts"), /^Requests 8 passed 1 flaky 2 failed 3 skipped Tests 4 passed 2 failed/);
  assert.deepEqual(await texts(page, "section:visible > h2"), [
    "Failures",
    "Passed on a retry",
    "Timeline",
    "Response times",
    "All results",
  ]);
  assert.match(await text(page, "#failed .problem"), /Users \/ Profile.*2 times.*'bob' to equal 'ann'.*log user bob/);
  await press(page, "3");
  assert.match(await text(page, "#failed .detail"), /'cy' to equal 'ann'.*log user cy/);
  await page.locator("#flaky summary").click();
  assert.match(await text(page, "#flaky .detail"), /Try 1 of 2 failed .*503/);
  assert.match(await text(page, "#times tbody"), /Export 3 \d/);
  assert.equal(await page.locator("#times tr", { hasText: "Profile" }).locator("i.failed").count(), 2);
});

test("search and filters narrow the list", async (t) => {
  const page = await open(t, "shop.html");
  assert.equal((await listed(page)).length, 13);
  await page.getByRole("searchbox").fill("USER cy");
  assert.deepEqual(await listed(page), ["Users / Profile"]);
  await page.getByRole("searchbox").fill("no such words");
  assert.equal(await text(page, "#results [role=status]"), "Nothing matches");
  await page.getByRole("searchbox").fill("");
  await press(page, "Flaky 1");
  assert.deepEqual(await listed(page), ["Stock"]);
  await press(page, "Passed 8");
  await page.getByLabel("Iteration", { exact: true }).fill("2");
  assert.deepEqual(await listed(page), ["Export", "Stock"]);
  await press(page, "All 13");
  await page.locator("#times").getByRole("button", { name: "Profile" }).click();
  assert.deepEqual(await listed(page), ["Users / Profile"]);
  await page.locator("#request").click();
  await page.getByLabel("Order").selectOption("slowest");
  assert.equal((await listed(page)).at(-1), "Live");
});

test("the keyboard alone reaches a result's polling attempts, through the list or the timeline", async (t) => {
  const page = await open(t, "shop.html");
  await page.keyboard.press("/");
  await page.keyboard.type("export");
  const onARow = () => page.locator("#results summary:focus").count();
  for (let tabs = 0; tabs < 15 && !(await onARow()); tabs++) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.match(await text(page, "#results .detail"), /Polled: 3 sends .* 1 .* 202 .* 2 .* 202 .* 3 .* 200/);

  await page.locator("#chart").focus();
  for (const key of ["Home", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  assert.match(await text(page, "#pointed"), /^Export · Iteration 1 · passed/);
  await page.keyboard.press("Enter");
  assert.match(await text(page, "dialog"), /polled 3×.*Polled: 3 sends/);
  await page.keyboard.press("Escape");
  assert.equal(await page.locator("#chart:focus").count(), 1);
});

test("the theme follows the system until it is switched, and a phone needs no sideways scrolling", async (t) => {
  const page = await open(t, "shop.html", { colorScheme: "dark", viewport: { width: 380, height: 700 } });
  const ofBody = (read) => page.locator("body").evaluate(read);
  const red = () => ofBody((body) => +globalThis.getComputedStyle(body).backgroundColor.match(/\d+/)[0]);
  assert.ok((await red()) < 50);
  await press(page, "Light");
  assert.ok((await red()) > 200);
  assert.equal(await ofBody((body) => body.parentElement.scrollWidth), 380);
});

test("without scripts, the verdict and the failures still show", async () => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(urlOf("shop.html"));
  assert.equal(await text(page, "#verdict"), "✗ Failed");
  assert.match(await text(page, "#plain"), /Users \/ Profile \(iteration 2\): is ann — expected 'bob'/);
});

test("markup in names, messages and the console stays text", async (t) => {
  const page = await open(t, "markup.html");
  const markup = "</script><img src=x onerror=alert(1)><!--";
  await page.locator("#chart").click();
  assert.deepEqual(await texts(page, "dialog :is(.message, .body, .log)"), [
    markup,
    markup,
    `log${markup}\\u{1b}\\u{202e}`,
  ]);
  assert.equal(await text(page, "h1"), markup);
  assert.equal(await page.locator("img").count(), 0);
});

test("the page's policy lets no other script or style in", async () => {
  const page = await browser.newPage();
  await page.goto(urlOf("markup.html"));
  await assert.rejects(page.addScriptTag({ content: "document.title = 'ran'" }));
  await assert.rejects(page.addStyleTag({ content: "body { display: none }" }), /Content Security Policy/);
  await page.close();
});

test("50,000 merged results make a small document in which one can be found, and one failure seen", async (t) => {
  const page = await open(t, "large.html");
  assert.equal(await text(page, "#results [role=status]"), "1–50 of 50,000");
  assert.ok((await page.locator("*").count()) < 5000);
  assert.match(await text(page, "#pointed"), /laid end to end/);
  assert.match(await text(page, "#failed .problem"), /Item 0 Iteration 778.*Status 500/);
  assert.match(await text(page, "#times tbody tr:first-child"), /^Item 0 1,000 2 ms 2 ms 2 ms$/);
  await page.locator("#results").getByRole("button", { name: "Next" }).last().press("Enter");
  assert.equal(await text(page, "#results [role=status]"), "51–100 of 50,000");
  assert.ok(await focusIsOnScreen(page));
  await page.keyboard.press("Enter");
  assert.equal(await text(page, "#results [role=status]"), "101–150 of 50,000");
  await page.getByRole("searchbox").fill("items/49999");
  assert.deepEqual(await listed(page), ["Item 49"]);
  await search(page, '"items/2"');
  assert.doesNotMatch(await text(page, "#results"), /body 2/);
  await page.locator("#results .line").click();
  assert.match(await text(page, "#results .body"), /^body 2 x/);
  await page.locator("#chart").press("End");
  assert.equal(await text(page, "#pointed"), "Item 49 · Iteration 1000 · passed · 2 ms, starting at 100 s");
  const showsRed = await page.locator("#chart").evaluate(async (canvas) => {
    for (let frames = 0; frames < 2; frames++) await new Promise(globalThis.requestAnimationFrame);
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.some((red, i) => i % 4 === 0 && red > 200 && data[i + 1] < 80 && data[i + 3] === 255);
  });
  assert.ok(showsRed);
});

test("a wrong nested field shows with its place and difference, and is marked in the folded body", async (t) => {
  const page = await open(t, "broken.html");
  const order = card(page, "Create a payment method for a new customer");
  assert.equal(await text(order, ".difference"), '$.address.zip expected "10115" got "10117"');
  assert.match(
    await text(order, ".source"),
    /^broken\/requests\/pay\/methods\/create.yaml:9:\d+ 9 pm.expect\(order.customer\)/,
  );
  assert.equal(
    await text(order, ".pane:last-child .body"),
    '{ "id": 12345678901234567890 "lines": [ 10 items ] "shop": { zip: "10117" } ' +
      '"customer": { "address": { "zip": "10117"expected "10115" "city": "Berlin" } } }',
  );
  const clipboard = () => page.evaluate(() => globalThis.navigator.clipboard.readText());
  await press(order, "Copy curl");
  await order.getByText("Copied").waitFor();
  assert.match(await clipboard(), /^curl -X POST 'http:\S+\/order' .* --data-raw '\{"note": "it'\\''s new"\}'$/);
  await press(order, "Copy errand run");
  await order.getByText("Copied").waitFor();
  assert.match(await clipboard(), /^errand run broken .*create/);
});

test("a 500, a redirect and a script's error explain themselves, and no secret is in the file", async (t) => {
  const page = await open(t, "broken.html");
  await page.locator(".index").getByRole("button", { name: "Typo" }).click();
  assert.match(await text(page, ".problem :focus"), /Typo/);
  assert.ok(await focusIsOnScreen(page));
  assert.match(await text(card(page, "Crash"), ".detail"), /Status 500.*The database is read-only/);
  assert.match(await text(card(page, "Account"), ".exchanges"), /\/account → \/login redirect 302 .*<h1>Sign in<\/h1>/);
  assert.match(
    await text(card(page, "Typo"), ".check"),
    /TypeError.*Typo.yaml:5:\d+ 5 return order.client.*called from \S+:7:/,
  );
  assert.match(await text(card(page, "Secret"), ".detail"), /uses \{\{key\}\}.*log key \{\{key\}\}/);
  assert.ok(!readFileSync(path.join(folder, "broken.html"), "utf8").includes("open-sesame"));
});

test("a poll that gave up shows its sends and its last answer", async (t) => {
  const poll = card(await open(t, "broken.html"), "Wait");
  assert.match(await text(poll, ".checks"), /didn't pass after .*Wait.yaml:5:/);
  assert.match(await text(poll, ".detail"), /Polled: \d+ send/);
  assert.equal(await text(poll, ".body"), '{ "state": "stuck"expected "done" "reason": "disk full" }');
});

test("many failures of one result are folded, so its response stays near", async (t) => {
  const many = card(await open(t, "bodies.html"), "Unsure");
  assert.equal(await many.locator(".check.failed").count(), 10);
  await many.getByText("21 more failures").click();
  await many.locator(".check.failed").nth(30).waitFor();
});

test("coverage opens its lists, which fit a phone", async (t) => {
  const page = await open(t, "bodies.html", { viewport: { width: 390, height: 800 } });
  assert.equal(await text(page, ".prose"), "Operations: 50% (1 of 2) Never called (1)");
  await page.getByText("Never called").click();
  assert.match(await text(page, ".prose li"), /^GET \/customers/);
  assert.ok(await page.locator(".prose").evaluate((list) => list.scrollWidth <= list.clientWidth));
});

test("a body is marked only where that is sure, and says what was cut", async (t) => {
  const page = await open(t, "bodies.html");
  const marked = (name) => texts(card(page, name), ".marked");
  assert.deepEqual(await marked("Cut"), ['"n": 7expected 0']);
  assert.match(await text(card(page, "Cut"), ".pane:last-child"), /… 498 more .* cut here Cut: .* of 1 MB/);
  await press(card(page, "Cut"), "… 498 more");
  assert.match(await text(card(page, "Cut"), ".body"), /… 298 more/);
  assert.deepEqual(await marked("Named"), ['"total": 60expected 24']);
  assert.equal(await text(card(page, "Long"), ".body"), '{ "log": [ 100 items ]expected 1 "zip": 7expected 5 }');
  assert.deepEqual(await marked("Unsure"), []);
  assert.match((await marked("Lacking")).join(), /^"a": .*lacks "c": 2$/);
  assert.deepEqual(await marked("Lines"), ["two"]);
  assert.deepEqual(await texts(card(page, "Invalid"), ".body"), ['{"a": 1,}']);
  assert.deepEqual(await texts(card(page, "Deep"), ".tree"), []);
  assert.match(await text(card(page, "Binary"), ".detail"), /a.yaml:8:5 called from b.js:2:1 .* A binary body of 2 KB/);
  assert.match(await text(card(page, "No room"), ".hop"), /Left out: .* 5 B.*DNS 1 ms.*TLS 3 ms.*at 40 ms.*at 50 ms/);
  await press(card(page, "Named"), "Raw");
  assert.equal(await text(card(page, "Named"), ".body"), '{"total": 60, "paid": 60, "tax": 5, "tip": 5, "pin": ***}');
});

test("search puts names first and knows phrases, and one request can be chosen within the other filters", async (t) => {
  const page = await open(t, "people.html");
  await page.getByLabel("Iteration", { exact: true }).fill("2");
  await search(page, "Get user");
  assert.deepEqual(await listed(page), ["Get user", "Get users", "List"]);
  await search(page, '"Item 7"');
  assert.deepEqual(await listed(page), ["Item 7"]);
  await search(page, "Item 7");
  assert.deepEqual(await listed(page), ["Item 7", "Item 70", "List"]);
  await press(page.locator("#results .result").nth(1), "Only this request");
  assert.deepEqual(await listed(page), ["Item 70"]);
  assert.equal(await page.getByRole("searchbox").inputValue(), "Item 7");
  await page.goBack();
  assert.deepEqual(await listed(page), ["Item 7", "Item 70", "List"]);
  await search(page, "");
  await press(card(page, "Twin #2"), "Only this request");
  assert.deepEqual(await listed(page), ["In/out / Twin #2"]);
});

test("requests of one name stay apart, visits show their iterations, and what never ran is named", async (t) => {
  const page = await open(t, "people.html");
  assert.deepEqual(await texts(page, "#failed .problem .name"), ["In/out / Twin", "In/out / Twin #2", "Page"]);
  assert.equal(await page.locator("#times tr", { hasText: "Twin" }).count(), 2);
  assert.deepEqual(
    await texts(card(page, "Page"), ".choices button"),
    ["1, visit 1", "1, visit 2", "2, visit 1", "2, visit 2"].map((label) => `Iteration ${label}`),
  );
  assert.match(await text(page, ".notice"), /1 never reached/);
  assert.deepEqual(await texts(page, "#unreached li"), ["Forgotten"]);
});

test("suites, rows and a folder's set-up have their places", async (t) => {
  const page = await open(t, "plans.html");
  assert.ok((await listed(page)).includes("Plans / Log in"));
  await search(page, "plans");
  await page.getByLabel("Iteration", { exact: true }).fill("1");
  assert.deepEqual(
    await listed(page),
    ["Make customer", "Create (row 1)", "Create (row 2)"].map((name) => `Plans / Orders / ${name}`),
  );
  assert.match(await text(page, "#results .rows"), /Make customer Iteration 1, set-up/);
  assert.equal((await texts(card(page, "Create"), ".choices button")).at(-1), "Iteration 2, row 2");
});

test("the list follows its filters after Back, and Esc closes a row", async (t) => {
  const page = await open(t, "broken.html");
  await search(page, "customer accounts");
  await press(page, "Failed 6");
  await page.goto("about:blank");
  await page.goBack();
  assert.equal(await page.getByRole("searchbox").inputValue(), "customer accounts");
  assert.deepEqual(await texts(page, "#outcomes [aria-pressed=true]"), ["Failed 6"]);
  assert.deepEqual(await listed(page), [
    "Customer accounts / Payment methods / Create a payment method for a new customer",
  ]);
  await page.locator("#results .line").press("Enter");
  await page.locator("#results").getByRole("button", { name: "Copy curl" }).press("Escape");
  assert.equal(await page.locator("#results .result > details:not([open]) > summary:focus").count(), 1);
  assert.ok(await focusIsOnScreen(page));
});

test("a pass with an undefined variable or a skipped test stands out", async (t) => {
  const page = await open(t, "broken.html");
  assert.deepEqual(await texts(page, "#warned .name"), ["Undefined", "Unfinished"]);
  await press(page, "Warnings 2");
  assert.match(
    await text(page, "#results .rows"),
    /^! GET Undefined \{\{nobody\}\} 1 undefined variable .* ! GET Unfinished is paged 1 skipped test/,
  );
});

test("at 390 px names are whole, rows are even, nothing is clipped, and buttons fit a finger", async (t) => {
  const page = await open(t, "broken.html", { viewport: { width: 390, height: 800 } });
  const boxes = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) =>
        all.map((each) => ({ ...each.getBoundingClientRect().toJSON(), clipped: each.scrollWidth > each.clientWidth })),
      );
  assert.deepEqual(
    (await boxes(":is(.name b, .bars, .card, button, html):visible")).filter((box) => box.clipped || box.right > 390),
    [],
  );
  assert.deepEqual(
    (await boxes("button:visible")).filter((box) => box.width < 44 || box.height < 44),
    [],
  );
  assert.equal(new Set((await boxes("#results :is(.name, .method)")).map((box) => box.left)).size, 1);
  const labels = await page.evaluate(() => {
    const drawn = [];
    globalThis.CanvasRenderingContext2D.prototype.fillText = (label) => drawn.push(label);
    globalThis.dispatchEvent(new Event("resize"));
    return drawn;
  });
  assert.match(labels.join(), /Create a payment method.*Crash|Crash.*Create a payment method/);
});

test("a scenario's steps are nested, and a failed one says where it was", async (t) => {
  const page = await open(t, "scenario.html");
  assert.match(await text(page, "header"), /Steps 1 passed 1 failed.*Ended at the first failed step/);
  assert.match(await text(page, "#failed .detail"), /^In Checkout › For each sku › sku = A/);
  assert.match(await text(page, "#results .rows"), /^Checkout ✓ Set cartId cartId = 31 .* · For each sku 1 item .* ✗ /);
  const lefts = await page.locator("#results .mark").evaluateAll((all) => all.map((each) => each.offsetLeft));
  assert.deepEqual(
    lefts.map((left) => left - lefts[0]),
    [0, 0, 22, 22],
  );
  await press(page, "Passed 1");
  assert.deepEqual(await listed(page), ["Set cartId"]);
});

test("on a phone, a step's facts start under its name, and only the heading has the iteration", async (t) => {
  const page = await open(t, "rounds.html", { viewport: { width: 390, height: 800 } });
  assert.deepEqual(await texts(page, "#results .divider"), ["Checkout, iteration 1", "Checkout, iteration 2"]);
  assert.doesNotMatch(await text(page, "#results .rows"), /Iteration/);
  const left = async (selector) => (await page.locator(`#results ${selector}`).first().boundingBox()).x;
  assert.equal(await left(".facts"), await left(".name"));
  const overhangs = await page
    .locator("#results .only")
    .evaluateAll(
      (all) => all.filter((only) => only.offsetTop + only.offsetHeight > only.parentElement.offsetHeight).length,
    );
  assert.equal(overhangs, 0);
  await press(page, "Failed 2");
  assert.match(await text(page, "#results .rows"), /Iteration 1 .* Iteration 2/);
});
