// rp2040js, from the folder in which Python found it.
import { createRequire } from "node:module";

export const { GPIOPinState, RP2040 } = createRequire(import.meta.url)(process.argv[2]);
