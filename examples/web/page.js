// What the app stores, and which screen it shows.

import { clockAt, getMethod, methodForPlace } from "ufuq";
import { element, SCREENS, welcome } from "./screens.js";
import { WORDS } from "./words.js";

const stored = {
  language: navigator.language.startsWith("ar") ? "ar" : "en",
  position: null,
  preset: "",
  changes: {},
  ...JSON.parse(localStorage.getItem("ufuq")),
};
const shown = { screen: "today", months: 0, fault: "" };

function methodAt(place, { preset, changes }) {
  const local = methodForPlace(place);
  const { asrFactor, calendar } = local.settings;
  return (preset ? getMethod(preset, { asrFactor, calendar }) : local).with(changes);
}

/** Keeps a change only if ufuq takes it. */
function store(change) {
  const changed = { ...stored, ...change };
  try {
    if (changed.position) methodAt(changed.position, changed);
  } catch (error) {
    return show({ fault: error.message });
  }
  localStorage.setItem("ufuq", JSON.stringify(Object.assign(stored, change)));
  show();
}

function show(change) {
  Object.assign(shown, { fault: "" }, change);
  const words = WORDS[stored.language];
  const app = { ...stored, months: shown.months, words, store, show, now: new Date() };
  if (stored.position) {
    app.place = stored.position;
    app.method = methodAt(app.place, stored);
    app.today = clockAt(app.place, app.now);
  }
  const tab = (screen) =>
    element(
      "button",
      {
        ariaCurrent: screen === shown.screen ? "page" : null,
        onclick: () => show({ screen, months: 0 }),
      },
      words[screen],
    );
  const fault = shown.fault && element("p", { role: "alert" }, shown.fault);
  const screen = stored.position ? SCREENS[shown.screen] : welcome;
  document.documentElement.lang = stored.language;
  document.dir = stored.language === "ar" ? "rtl" : "ltr";
  document.querySelector("main").replaceChildren(fault, ...screen(app));
  document
    .querySelector("nav")
    .replaceChildren(...(app.place ? Object.keys(SCREENS).map(tab) : []));
}

show();
setInterval(() => stored.position && shown.screen === "today" && show(), 1000);
if (location.protocol !== "file:") navigator.serviceWorker?.register("offline.js");
