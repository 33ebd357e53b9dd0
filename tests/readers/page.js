/* page.js STEM: drives STEM.html in Chromium, offline, and grades it against STEM.json. Every
 * question is answered by keyboard alone at desktop width, and the first of each kind by touch at
 * phone width. Screenshots go beside the page. */
"use strict";
const assert = require("assert");
const fs = require("fs");
const { pathToFileURL } = require("url");
const puppeteer = require("puppeteer-core");

const stem = process.argv[2];
const address = pathToFileURL(`${stem}.html`).href;
const items = JSON.parse(fs.readFileSync(`${stem}.json`)).questions;
const nameOf = (item) => item.id + (item.variant ? ` (${item.variant})` : "");
const letters = (item, right) =>
  item.choices.flatMap((choice, i) => (choice.right === right ? String.fromCharCode(65 + i) : []));

function rightAnswer(item) {
  if (item.choices) return letters(item, true).join("") || "0";
  return item.ranges ? item.ranges[0].high : item.accepted[0];
}

function wrongAnswer(item) {
  return item.choices ? (letters(item, false)[0] ?? "A") : "-987654321";
}

/* Typed answers at the edge of right, for the questions of the test bank. */
const edges = [
  ["tolerance", "1.1", "right"], ["tolerance", "1.1001", "wrong"], ["tolerance", "9e-1", "right"],
  ["tolerance", "1.10000000000000000001", "wrong"], ["tolerance", "one", "unreadable"],
  ["range", "-.5", "right"], ["pattern", "12", "right"], ["pattern", "123", "wrong"],
  ["star", " int   *p ", "right"], ["star", "INT *p", "wrong"], ["star", "", "blank"],
  ["exact-lines", "a\nb  c\n", "right"], ["exact-lines", "a\nb c", "wrong"],
];

const verdict = (page) => page.$eval("#verdict", (node) => node.dataset.grade);
const isShown = (page, selector) => page.$eval(selector, (node) => node.checkVisibility());
const waitFor = (page, item) => page.waitForFunction(
  (name) => document.querySelector("article.shown")?.dataset.name === name, {}, nameOf(item));

async function show(page, item) {
  await page.evaluate((name) => {
    location.hash = encodeURIComponent(name);
    return new Promise((done) => setTimeout(done));
  }, nameOf(item));
  await waitFor(page, item);
  if (await isShown(page, "#again")) await page.$eval("#again", (button) => button.click());
}

async function type(page, item, text) {
  if (!item.choices) await page.focus(".shown > form :is([type=text], textarea)");
  if (item.choices) await page.keyboard.type(text.toLowerCase());
  else await page.keyboard.sendCharacter(text);
  if (item.exact) await page.keyboard.down("Control");
  await page.keyboard.press("Enter");
  if (item.exact) await page.keyboard.up("Control");
  return verdict(page);
}

async function tap(page, item, text) {
  await page.waitForFunction("!answers.isSettling()");
  if (!item.choices) await page.type(".shown > form :is([type=text], textarea)", text);
  for (const letter of item.choices ? text : "")
    await page.tap(`.shown > form label:has([value=${letter}])`);
  await page.tap("#check");
  return verdict(page);
}

/* Tab and Enter start, and Enter goes from each answer to the next question. */
async function byKeyboard(page) {
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  for (const [i, item] of items.entries()) {
    await waitFor(page, item);
    assert(!(await isShown(page, "article.shown .solution > div")), `${item.id} shows its key`);
    assert.equal(await type(page, item, rightAnswer(item)), "right", item.id);
    assert(await isShown(page, "article.shown .solution > div"), item.id);
    if (i === 0) await page.screenshot({ path: `${stem}-desktop.png`, fullPage: true });
    await page.keyboard.press("Enter");
  }
  await page.reload();
  const total = await page.$eval("#total", (node) => node.textContent);
  assert.equal(total, `${items.length} of ${items.length} answered, ${items.length} right.`);
  for (const [id, text, grade] of edges) {
    const item = items.find((one) => one.id === id);
    if (item) await show(page, item);
    if (item) assert.equal(await type(page, item, text), grade, `${id}: ${text}`);
  }
}

async function byTouch(page) {
  await page.screenshot({ path: `${stem}-phone-home.png`, fullPage: true });
  const kinds = new Set();
  for (const item of items) {
    await show(page, item);
    if (kinds.has(item.kind)) {
      await page.$eval("#reveal", (button) => button.click());
    } else {
      kinds.add(item.kind);
      assert.equal(await tap(page, item, wrongAnswer(item)), "wrong", item.id);
      await page.screenshot({ path: `${stem}-phone-${item.kind}.png`, fullPage: true });
    }
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert(width <= 360, `${item.id} is ${width} pixels wide`);
  }
}

async function drive(browser, viewport, scheme, steps) {
  const page = await (await browser.createBrowserContext()).newPage();
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => troubles.push(message.text()));
  const isLocal = (url) => url.startsWith(address) || url.startsWith("data:");
  page.on("request", (request) => isLocal(request.url()) || troubles.push(request.url()));
  await page.setOfflineMode(true);
  await page.setViewport(viewport);
  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
  await page.goto(address);
  await steps(page);
  assert.deepEqual(troubles, []);
}

async function main() {
  const browser = await puppeteer.launch({
    executablePath: process.env.CHROMIUM,
    pipe: true,
    args: process.getuid() === 0 ? ["--no-sandbox"] : [], /* as root, it starts in no other way */
  });
  try {
    await drive(browser, { width: 1280, height: 800 }, "light", byKeyboard);
    await drive(browser, { width: 360, height: 740, isMobile: true, hasTouch: true }, "dark", byTouch);
  } finally {
    await browser.close();
  }
  console.log(`Chromium: ${items.length} questions answered by keyboard, and shown on a phone`);
}

main();
