// Uses the example app at a phone's width, in Kazan, and prints what each screen shows.
// Arguments: playwright-core's folder, Chromium, the app's folder, and the moment. It saves pictures there.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";

const [playwright, executablePath, folder, now] = process.argv.slice(2);
const TYPES = { html: "text/html", css: "text/css", js: "text/javascript" };
const server = createServer(({ url }, response) => {
  const [, name = "index.html", suffix = "html"] = /^\/(\w+\.(html|css|js))$/.exec(url) ?? [];
  response.setHeader("content-type", TYPES[suffix]).end(readFileSync(`${folder}/${name}`));
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

const { chromium } = createRequire(import.meta.url)(playwright);
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({
  viewport: { width: 360, height: 740 },
  timezoneId: "Europe/Moscow",
  geolocation: { latitude: 55.79, longitude: 49.12 },
  permissions: ["geolocation"],
});
const shown = { errors: [], widths: [] };
page.on("pageerror", (error) => shown.errors.push(error.message));
await page.clock.install({ time: new Date(now) - 60000 });
await page.clock.pauseAt(new Date(now));

async function look(name, button) {
  if (button) await page.getByRole("button", { name: button, exact: true }).click();
  await page.waitForSelector(name === "welcome" ? "form" : "nav button");
  shown[name] = await page.innerText("main");
  shown.widths.push(await page.evaluate(() => document.documentElement.scrollWidth));
  await page.screenshot({ path: `${folder}/${name}.png` });
}

await page.goto(`http://127.0.0.1:${server.address().port}/`);
await look("welcome");
await look("today", "Use my position");
await page.clock.runFor(5000);
shown.countdown = await page.getByRole("timer").innerText();
await look("month", "Month");
await look("qibla", "Qibla");
await look("settings", "Settings");
await page.getByLabel("Isha").fill("5");
await page.keyboard.press("Enter");
await page.getByLabel("Language").selectOption("ar");

await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
server.close();
server.closeAllConnections();
await page.reload();
await look("offline");
await look("arabic_month", "الشهر");
await look("arabic_settings", "الإعدادات");
console.log(JSON.stringify(shown));
await browser.close();
