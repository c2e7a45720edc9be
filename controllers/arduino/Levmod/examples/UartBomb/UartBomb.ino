// A whole bomb's timer, for a module on a serial line. Press the button to start.
//
// The module's settings.toml needs LINK = "uart", and no EDGEWORK.
// Its pins do not tolerate 5 V: wire it as levmod's docs/arduino.md shows.
// On an Uno R3 or a classic Nano, take the wire off pin 0 to upload, and print nothing to Serial.

#ifndef ARDUINO_ARCH_AVR
#error "Use an Uno R3, a classic Nano or a Mega. An R4 cannot read the module's 3.3 V as high."
#endif

#include <Levmod.h>

const uint16_t SECONDS = 300;    // 0 for no clock.
const uint8_t STRIKE_LIMIT = 3;  // 0 for no limit.
const char EDGEWORK[] = "2B 1H // KT4NE8";

const uint8_t BUTTON = 5;  // To GND.
const uint8_t PIEZO = 6;
const uint8_t DISPLAY_CLK = 7, DISPLAY_DIO = 8;
const uint8_t FIRST_STRIKE_LED = 9, SECOND_STRIKE_LED = 10;
const uint8_t DEFUSED_LED = 11, EXPLODED_LED = 12;

#ifdef HAVE_HWSERIAL1  // A Mega has a port that USB does not share.
LevmodUart puzzle(Serial1, EDGEWORK);
#else
LevmodUart puzzle(Serial, EDGEWORK);
#endif
LevmodBomb bomb(SECONDS, STRIKE_LIMIT);
LevmodPanel panel(bomb, BUTTON, PIEZO, DISPLAY_CLK, DISPLAY_DIO);

void setup() {
  bomb.add(puzzle);
  panel.begin();
  pinMode(FIRST_STRIKE_LED, OUTPUT);
  pinMode(SECOND_STRIKE_LED, OUTPUT);
  pinMode(DEFUSED_LED, OUTPUT);
  pinMode(EXPLODED_LED, OUTPUT);
}

// Keep delay() out of here: the module and the display need every pass.
void loop() {
  bomb.poll();
  panel.poll();
  digitalWrite(FIRST_STRIKE_LED, bomb.strikes() >= 1);
  digitalWrite(SECOND_STRIKE_LED, bomb.strikes() >= 2);
  digitalWrite(DEFUSED_LED, bomb.state() == LevmodState::Defused);
  digitalWrite(EXPLODED_LED, bomb.state() == LevmodState::Exploded);
}
