"""What keeps the display up to date. It is ES5, since televisions have old browsers."""

SCRIPT = """\
var DAY_S = 86400;

function element(id) { return document.getElementById(id); }

function show(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

function numerals(value) {
  return String(value).replace(/[0-9]/g, function (digit) {
    return WORDS.digits.match(/[\\ud800-\\udbff]?[^]/g)[digit];
  });
}

function two(number) { return (number < 10 ? "0" : "") + number; }

function filled(phrase, values) {
  return phrase.replace(/\\{(\\w+)\\}/g, function (_, name) { return values[name]; });
}

// A date whose UTC fields read as the mosque's clock does.
function onClock(unixS) {
  var row = CLOCK.length - 1;
  while (row > 0 && CLOCK[row][0] > unixS) row--;
  return new Date(1000 * (unixS + CLOCK[row][1]));
}

function clockText(unixS, withSeconds) {
  var clock = onClock(unixS), hour = clock.getUTCHours(), second = clock.getUTCSeconds();
  var text = (WORDS.twelveHours ? (hour + 11) % 12 + 1 : two(hour)) + ":" +
    two(clock.getUTCMinutes());
  return numerals(withSeconds || second ? text + ":" + two(second) : text);
}

function dateText(day) {
  var date = new Date(1000 * DAY_S * day);
  return filled(WORDS.long_date, {
    weekday: WORDS.weekdays[(date.getUTCDay() + 6) % 7],
    day: numerals(date.getUTCDate()),
    month: WORDS.months[date.getUTCMonth()],
    year: numerals(date.getUTCFullYear())
  });
}

function timesOf(day) {
  return (DAYS[day] ? DAYS[day][4] : []).map(function (time) {
    var at = DAY_S * day + time[1];
    return { event: WORDS.events[time[0]], day: day, at: at, mark: time[2] ? "*" : "" };
  });
}

function timeText(time) { return time ? clockText(time.at) + time.mark : ""; }

function isJumuah(time) { return time.event.key === "jumuah"; }

// Last night's Isha may be still to come.
function nextAfter(nowS, today) {
  var times = timesOf(today - 1).concat(timesOf(today), timesOf(today + 1));
  return times.reduce(function (next, time) {
    return time.at > nowS && (!next || time.at < next.at) ? time : next;
  }, null);
}

function addRow(kind, texts) {
  var row = element("times").insertRow();
  row.className = kind;
  texts.forEach(function (text, column) {
    var cell = row.appendChild(document.createElement(column && kind !== "heading" ? "td" : "th"));
    cell.textContent = text;
  });
}

function drawTimes(today, next) {
  var times = timesOf(today), table = element("times");
  var hasIqamah = WORDS.events.some(function (event) { return event.of; });
  var nextKey = next && next.day === today && (next.event.of || next.event.key);
  var starts = times.filter(function (time) { return !time.event.of && !isJumuah(time); });
  table.textContent = "";
  table.className = starts.length > 8 ? "packed" : starts.length > 6 ? "busy" : "";
  if (hasIqamah) addRow("heading", ["", WORDS.begins, WORDS.iqamah]);
  starts.forEach(function (start) {
    var iqamah = times.filter(function (time) { return time.event.of === start.event.key; })[0];
    var texts = [start.event.name, timeText(start), timeText(iqamah)];
    addRow(start.event.key === nextKey ? "next" : "", texts.slice(0, hasIqamah ? 3 : 2));
  });
}

function drawDay(today, next) {
  var row = DAYS[today], jumuahs = [];
  for (var day = today; day < today + 7 && !jumuahs.length; day++) {
    jumuahs = timesOf(day).filter(isJumuah);
  }
  var isMarked = timesOf(today).concat(jumuahs).some(function (time) { return time.mark; });
  show("hijri", numerals(row[2] + " " + WORDS.hijriMonths[row[1] - 1] + " " + row[0]) + " " +
    WORDS.era);
  show("main-day", row[3]);
  show("jumuah", (jumuahs[0] ? jumuahs[0].event.name + " " : "") +
    jumuahs.map(timeText).join(" · "));
  show("next", next ? WORDS.next + ": " + next.event.name + " " + timeText(next) : "");
  show("marks", isMarked ? "· * " + WORDS.estimate : "");
  drawTimes(today, next);
}

var drawn;

function tick() {
  setTimeout(tick, 1000 - Date.now() % 1000);
  var nowS = Math.floor(Date.now() / 1000), clock = onClock(nowS);
  var today = Math.floor(clock / 1000 / DAY_S), next = nextAfter(nowS, today);
  var half = WORDS.twelveHours ? (clock.getUTCHours() < 12 ? WORDS.am : WORDS.pm) : "";
  show("clock", clockText(nowS, true));
  element("clock").setAttribute("data-half", half);
  show("date", dateText(today));
  document.body.className = DAYS[today] ? "" : "run-out";
  show("run-out", DAYS[today] ? "" :
    filled(WORDS.no_times, { first: dateText(FIRST), last: dateText(LAST) }));
  if (!DAYS[today]) return;
  var leftS = next && next.at - nowS, state = today + " " + (next && next.at);
  show("countdown", next ? numerals(
    Math.floor(leftS / 3600) + ":" + two(Math.floor(leftS / 60) % 60) + ":" + two(leftS % 60)
  ) : "");
  if (state !== drawn) drawDay(today, next);
  drawn = state;
}

tick();
"""
