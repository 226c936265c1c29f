#include <stdio.h>
#include <stdlib.h>

#define UFUQ_UNREACHABLE(reason) abort()
#include "core.h"

int main(void) {
    static char line[1 << 24];
    while (fgets(line, sizeof line, stdin)) {
        static const char *words[2000];
        static double inputs[2000], results[30000];
        int text_count = 0, count = 0;
        char *rest = line;
        for (char *tab; (tab = strchr(rest, '\t')); rest = tab + 1) {
            *tab = '\0';
            words[text_count++] = rest;
        }
        while (*rest != '\n') {
            const long long bits = strtoll(rest, &rest, 10);
            memcpy(&inputs[count++], &bits, sizeof bits);
        }
        count = answer((TextView){words, text_count}, (RealView){inputs, count},
                       (RealList){results, 30000});
        for (int at = 0; at < count; at++) {
            long long bits;
            memcpy(&bits, &results[at], sizeof bits);
            printf("%lld ", bits);
        }
        printf("\n");
        fflush(stdout);
    }
    return 0;
}
