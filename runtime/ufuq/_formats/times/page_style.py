"""The look of the printed timetable. A sheet fits both A4 and US Letter."""

# Two squares make the eight-pointed star of much Islamic ornament.
ORNAMENT = (
    '<svg viewBox="-50 -50 100 100" aria-hidden="true">'
    '<path d="M-33-33H33V33H-33ZM0-46.7 46.7 0 0 46.7-46.7 0Z"/>'
    '<path d="M0-27 19.1 19.1-27 0 19.1-19.1 0 27-19.1-19.1 27 0-19.1 19.1Z" class="inner"/>'
    '<circle r="4"/></svg>'
)

STYLE = """\
:root { --green: #14533d; --gold: #a67c1f; --ink: #17201c; --grey: #4d5852; }
* { box-sizing: border-box; margin: 0; }
html { print-color-adjust: exact; -webkit-print-color-adjust: exact; }
body {
  color: var(--ink); background: #e8e6df;
  font: 11pt/1.15 "Segoe UI", "Helvetica Neue", "Noto Sans", Arial, sans-serif;
}
:is(:lang(ar), :lang(fa)) body {
  font-family: "Segoe UI", "Geeza Pro", "Noto Sans", "Noto Sans Arabic", Tahoma, sans-serif;
}
/* Nastaliq is too tall for a table's rows, so Urdu has it in the headings and Naskh elsewhere. */
:lang(ur) body {
  font-family: "Segoe UI", "Noto Sans", "Noto Naskh Arabic", "Geeza Pro", Tahoma, sans-serif;
}
:lang(bn) body {
  font-family: "Noto Sans", "Noto Sans Bengali", "Nirmala UI", "Kohinoor Bangla", sans-serif;
}
.sheet {
  display: flex; flex-direction: column; gap: 2.5mm; max-width: 200mm; margin: 6mm auto;
  padding: 4mm 5mm; background: #fff; border: 1.1mm double var(--gold);
}
header { display: flex; align-items: center; justify-content: space-between; gap: 4mm; }
header div { min-width: 0; text-align: center; overflow-wrap: anywhere; }
svg { flex: none; width: 20mm; fill: none; stroke: var(--gold); stroke-width: 1.8; }
svg .inner { stroke: var(--green); stroke-width: 1.4; }
svg circle { fill: var(--gold); stroke: none; }
h1, h2 { font-family: Georgia, "Noto Serif", "Times New Roman", serif; }
:is(:lang(ar), :lang(fa)) :is(h1, h2) {
  font-family: Amiri, "Noto Naskh Arabic", "Traditional Arabic", serif;
}
:lang(bn) :is(h1, h2) { font-family: "Noto Serif", "Noto Serif Bengali", "Nirmala UI", serif; }
:lang(ur) :is(h1, h2, .kind) {
  font-family: "Noto Serif", "Noto Nastaliq Urdu", "Urdu Typesetting", serif; line-height: 1.9;
}
:lang(ur) h1 { font-size: 18pt; }
:lang(ur) :is(h1.long, h2) { font-size: 12pt; }
h1 { color: var(--green); font-size: 23pt; line-height: 1.25; }
h1.long { font-size: 15pt; }
h2 { font-size: 15pt; line-height: 1.35; }
h2 span { display: inline-block; margin-inline-start: 3mm; color: var(--grey); font-size: 11.5pt;
  font-weight: 400; }
.kind { color: var(--gold); font-size: 10pt; font-weight: 700; }
html[dir=ltr]:not(:lang(bn)) .kind { letter-spacing: .25em; text-transform: uppercase; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 1.2mm 1.3mm; text-align: center; }
th { color: #fff; background: var(--green); font-size: 10.5pt; }
th small { display: block; color: #f1d98f; font-weight: 700; }
thead tr:only-child { height: 8mm; }
th[colspan] { padding-bottom: 0; }
thead tr + tr th { padding-top: .3mm; font-size: 7pt; font-weight: 400; }
td { border-bottom: .2mm solid #cfd8d2; color: var(--grey); white-space: nowrap; }
tbody tr:nth-child(even) { background: #f3f7f4; }
tbody tr.friday { background: #f8edcb; }
.friday .label { font-weight: 700; }
.clock-change td { border-top: .6mm solid var(--gold); }
.prayer { color: var(--ink); font-weight: 700; }
.meal { background: rgb(166 124 31 / .13); }
.congregation { color: var(--green); background: rgb(20 83 61 / .08); font-weight: 700; }
.in-doubt td { border-bottom-style: dashed; font-style: italic; }
mark { color: #9c2f14; background: none; font-style: normal; font-weight: 700; }
.label { text-align: start; }
td.label { color: var(--ink); font-size: 9.5pt; }
.label :is(time, b) { display: inline-block; min-width: 2ch; font: inherit; text-align: end; }
td.hijri { color: var(--green); border-inline-end: .3mm solid var(--gold); }
small { font-size: 7.5pt; font-weight: 400; }
.main-day { color: #9c2f14; font-weight: 700; }
/* Marks take no width, so that the digits of a column stay in line. */
sup { display: inline-block; width: 0; color: #9c2f14; font-size: 7.5pt; line-height: 0; }
html[dir=rtl] td:not(.label) { direction: ltr; }
td:has(sup + small) small { margin-left: 2.5mm; }
table:has(sup) td:last-child { padding-inline: 3mm; }
.busy :is(th, td), .busy td.label { padding-inline: .6mm; font-size: 10pt; }
.busy th, .busy td.label { font-size: 8.5pt; }
.busy :is(small, sup), .busy thead tr + tr th { font-size: 6.5pt; }
.busy td.label:has(small) { white-space: normal; line-height: .9; }
.crowded :is(th, td), .crowded td.label { font-size: 8.5pt; }
.crowded th, .crowded td.label { font-size: 7.5pt; }
.crowded :is(small, sup), .crowded thead tr + tr th { font-size: 6pt; }
.packed :is(th, td), .packed td.label { padding-inline: .25mm; font-size: 6.5pt; }
.packed :is(th, small, sup), .packed thead tr + tr th { font-size: 5pt; overflow-wrap: anywhere; }
.jumuah {
  display: flex; flex-wrap: wrap; align-items: baseline; justify-content: center; gap: 0 7mm;
  padding: 1.5mm 3mm; background: #f8edcb; border: .3mm solid var(--gold); font-size: 12pt;
}
.jumuah :is(strong, b) { color: var(--green); }
.jumuah small { margin-inline-end: 1.5mm; font-size: 9pt; }
footer { color: var(--grey); font-size: 8pt; line-height: 1.35; overflow-wrap: anywhere; }
.note { color: var(--ink); }
.note b { color: #9c2f14; }
@media screen and (max-width: 170mm) {
  .sheet { margin: 0; padding: 2mm 1mm; border: 0; }
  svg { width: 11mm; }
  h1 { font-size: 17pt; }
  /* A row has two lines: the weekday over the date, and a start over its iqamah. */
  table, tbody, thead { display: block; }
  thead { position: sticky; top: 0; }
  .sheet table { font-size: min(10.5pt, calc((100vw - 28mm) * 1.5 / var(--across))); }
  .sheet table tr {
    display: grid; grid: auto auto / 14mm 11mm; grid-auto-flow: column; height: auto;
    grid-auto-columns: minmax(0, 1fr); border-bottom: .2mm solid #cfd8d2;
  }
  .sheet table tr :is(th, td) {
    grid-row: span 2; align-content: center; padding: .7mm 0; border: 0; font-size: 1em;
  }
  .sheet table tr :is(.paired, .label:not(:nth-child(3))) { grid-row: span 1; }
  .sheet table tr :is(th, .label) { font-size: min(7.5pt, .85em); }
  .sheet table tr th { font-size: min(7.5pt, .66em); }
  .sheet table tr :is(th, .hijri) { overflow-wrap: anywhere; white-space: normal; }
  .sheet table tr small { margin: 0; font-size: min(6pt, .7em); }
  td:not(:nth-child(2)) small { display: block; }
  .sheet thead tr + tr { display: flex; justify-content: center; background: var(--green); }
  thead tr + tr th:nth-child(n + 3) { display: none; }
  thead tr + tr th + th::before { content: "/"; padding-inline: 1mm; }
  tr.clock-change { border-top: .6mm solid var(--gold); }
}
@page { margin: 9mm; }
@media print {
  body { background: none; }
  .sheet { max-width: none; margin: 0; }
  .sheet + .sheet { break-before: page; }
  .full { height: 100vh; }
  .full table { flex: 1; }
  .full td { padding-block: 0; }
}
"""
