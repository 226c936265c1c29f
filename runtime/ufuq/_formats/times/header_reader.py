"""The C around a header's table, for `str.format`."""

READER = """
#ifndef UFUQ_TABLE_H
#define UFUQ_TABLE_H

#include <stdint.h>

#if defined(__AVR__) || defined(ESP8266)
#ifdef __AVR__
#include <avr/pgmspace.h>
#else
#include <pgmspace.h>
#endif
#define UFUQ_TABLE_FLASH PROGMEM
#define UFUQ_TABLE_BYTE(item) pgm_read_byte(&(item))
#define UFUQ_TABLE_WORD(item) ((int16_t)pgm_read_word(&(item)))
#else
#define UFUQ_TABLE_FLASH
#define UFUQ_TABLE_BYTE(item) (item)
#define UFUQ_TABLE_WORD(item) (item)
#endif

#define UFUQ_TABLE_NO_TIME (-32767 - 1)

enum {{
{columns},
  UFUQ_TABLE_COLUMNS
}};

// Each of the six times, in minutes of UTC: on the first day, and then each day's step plus 8.
static const int16_t ufuq_table_starts[] UFUQ_TABLE_FLASH = {{
{starts}
}};
static const uint8_t ufuq_table_steps[][{step_bytes}] UFUQ_TABLE_FLASH = {{
{steps}
}};
// Each column's curve, the days of the week on which it has times, and its first run.
static const struct {{ int16_t curve, weekdays, run; }} ufuq_table_layout[] UFUQ_TABLE_FLASH = {{
{layout}
}};
static const uint8_t ufuq_table_run_days[] UFUQ_TABLE_FLASH = {{
{run_days}
}};
static const int16_t ufuq_table_run_minutes[] UFUQ_TABLE_FLASH = {{
{run_minutes}
}};

static inline int16_t ufuq_table_added(int column, int16_t index) {{
  int16_t run = UFUQ_TABLE_WORD(ufuq_table_layout[column].run);
  while ((index -= UFUQ_TABLE_BYTE(ufuq_table_run_days[run])) >= 0) run++;
  return UFUQ_TABLE_WORD(ufuq_table_run_minutes[run]);
}}

// Minutes from the date's 00:00 on the local clock: 1440 or more after the next midnight, and
// negative before this one. UFUQ_TABLE_NO_TIME if there is none, or the table lacks the date.
// The column UFUQ_TABLE_UTC_OFFSET gives the minutes by which that clock is ahead of UTC at noon.
static inline int16_t ufuq_table_minutes(int column, int year, int month, int day) {{
  int32_t years = (int32_t)year - 1600 - (month < 3), index;
  int16_t minutes, curve, step;
  if (column < 0 || column >= UFUQ_TABLE_COLUMNS || years < 0 || years > 9999 || month < 1 ||
      month > 12 || day < 1 || day > 31) {{
    return UFUQ_TABLE_NO_TIME;
  }}
  index = 365 * years + years / 4 - years / 100 + years / 400 + (153 * ((month + 9) % 12) + 2) / 5 +
          day - 1 - {first_day};
  if (index < 0 || index >= {days} ||
      !(UFUQ_TABLE_WORD(ufuq_table_layout[column].weekdays) >> index % 7 & 1)) {{
    return UFUQ_TABLE_NO_TIME;
  }}
  minutes = ufuq_table_added(column, (int16_t)index);
  curve = UFUQ_TABLE_WORD(ufuq_table_layout[column].curve);
  if (minutes == UFUQ_TABLE_NO_TIME || curve < 0) return minutes;
  minutes += ufuq_table_added(UFUQ_TABLE_UTC_OFFSET, (int16_t)index);
  for (step = (int16_t)(index % {cycle_days}); step > 0; step--) {{
    minutes += (UFUQ_TABLE_BYTE(ufuq_table_steps[curve][step / 2]) >> step % 2 * 4 & 15) - 8;
  }}
  return minutes + UFUQ_TABLE_WORD(ufuq_table_starts[curve]);
}}

#endif
"""
