#include "Arduino.h"

Port Serial;

int main() {
    for (setup();;) loop();
}
