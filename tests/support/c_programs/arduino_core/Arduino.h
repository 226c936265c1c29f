// As much of Arduino as the example uses, on standard input and output.
#pragma once
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct Port {
    void begin(int) {}
    void print(const char *text) { fputs(text, stdout); }
    void println(const char *text) { puts(text); }
    void readBytesUntil(char end, char *buffer, size_t size) {
        if (!fgets(buffer, size, stdin)) exit(0);
        *strchr(buffer, end) = '\0';
    }
};
extern Port Serial;

void setup();
void loop();
