// Prints a day's times on an Arduino Nano. First write the table beside this file:
//   ufuq times --lat 30.04 --lon 31.24 --out prayer_table.h

#include "prayer_table.h"

static void show(const __FlashStringHelper *name, int column, int year, int month, int day) {
  int minutes = ufuq_table_minutes(column, year, month, day);
  char clock[] = "--:--";
  if (minutes != UFUQ_TABLE_NO_TIME) {
    unsigned ofDay = (minutes + 1440) % 1440;
    snprintf(clock, sizeof clock, "%02u:%02u", ofDay / 60, ofDay % 60);
  }
  Serial.print(name);
  Serial.println(clock);
}

void setup() {
  int year = 2027, month = 2, day = 8;  // read these from your RTC
  Serial.begin(115200);
  show(F("Fajr "), UFUQ_TABLE_FAJR, year, month, day);
  show(F("Sunrise "), UFUQ_TABLE_SUNRISE, year, month, day);
  show(F("Dhuhr "), UFUQ_TABLE_DHUHR, year, month, day);
  show(F("Asr "), UFUQ_TABLE_ASR, year, month, day);
  show(F("Maghrib "), UFUQ_TABLE_MAGHRIB, year, month, day);
  show(F("Isha "), UFUQ_TABLE_ISHA, year, month, day);
}

void loop() {}
