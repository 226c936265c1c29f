"""The look of the display. Every size follows the screen's, from a phone to a television."""

STYLE = """\
* { box-sizing: border-box; margin: 0; }
html { font-size: 1vw; }
@media (min-aspect-ratio: 16/9) { html { font-size: 1.777vh; } }
body {
  display: flex; flex-direction: column; min-height: 100vh; padding: 1.2rem 2.5rem .6rem;
  color: #fff; background: #0b2b20; text-align: center; font-variant-numeric: tabular-nums;
  font-family: "Segoe UI", "Helvetica Neue", "Noto Sans", "Noto Sans Arabic", "Noto Sans Bengali",
    Tahoma, sans-serif;
  line-height: 1.2;
}
header, main { display: flex; align-items: center; justify-content: center; }
h1 { margin: 0 2rem; min-width: 0; color: #f1d98f; font-size: 3.6rem; overflow-wrap: break-word; }
svg { flex: none; width: 4.5rem; fill: none; stroke: #d9b355; stroke-width: 2.5; }
main { flex: 1; padding: .8rem 0; }
#now { width: 42%; }
#clock { font-size: 7.6rem; font-weight: 700; white-space: nowrap; }
#clock::after { content: " " attr(data-half); font-size: 2rem; }
#date, #hijri, #main-day { font-size: 2.5rem; line-height: 1.35; }
#hijri, #main-day, #jumuah { color: #f1d98f; }
#main-day { font-weight: 700; }
#coming { margin: 1.5rem 2rem; padding: 1rem; border-radius: 1rem; background: #14533d; }
#next { font-size: 2.5rem; }
#countdown { font-size: 6rem; font-weight: 700; }
#jumuah { font-size: 3rem; font-weight: 700; }
table { flex: 1; margin: 0 1rem; border-collapse: collapse; font-size: 5rem; line-height: 1.3; }
.busy { font-size: 3.6rem; line-height: 1.2; }
.packed { font-size: 2.3rem; }
tr + tr { border-top: .1rem solid #2f6b55; }
th, td { padding: 0 1rem; font-weight: 700; white-space: nowrap; }
th { font-size: .8em; font-weight: 400; text-align: start; }
td { direction: ltr; }
td + td, .heading th { color: #f1d98f; }
.heading th { font-size: 2.2rem; text-align: center; }
.next, .next td { color: #0b2b20; background: #f1d98f; }
#notice {
  padding: .7rem 2rem; border-radius: 1rem; color: #0b2b20; background: #fff; font-size: 2.4rem;
  overflow-wrap: break-word;
}
h1.long, #notice.long { font-size: 1.7rem; }
footer { padding-top: .4rem; color: #a9c4b8; font-size: 1.2rem; }
#run-out { display: none; flex: 1; color: #f1d98f; font-size: 3.6rem; }
.run-out #run-out { display: block; }
.run-out table, .run-out #hijri, .run-out #main-day, .run-out #coming, .run-out #jumuah,
.run-out #marks { display: none; }
@media (orientation: portrait) {
  html { font-size: 1.9vw; }
  body { padding: 1.5rem 1rem; }
  main { flex-direction: column; }
  #now, table { width: 100%; }
  table, .busy { flex: none; margin: 1.5rem 0; font-size: 4.2rem; line-height: 1.6; }
  .packed { font-size: 3rem; }
  th { white-space: normal; }
  h1.long, #notice.long { font-size: 2.2rem; }
  footer { font-size: 1.6rem; }
}
"""
