// A computer on the USB port, which opens the console and the link. It leaves the drive alone.
// Requests and descriptors are those of USB 2.0, chapter 9, and of its CDC class.

const CONTROL = 0;
const SET_ADDRESS = [0x00, 0x05];
const GET_DESCRIPTOR = [0x80, 0x06];
const SET_CONFIGURATION = [0x00, 0x09];
const SET_CONTROL_LINE_STATE = [0x21, 0x22];
const CONFIGURATION = 0x0200;
const CONFIGURATION_HEAD = 9;
const INTERFACE = 4;
const ENDPOINT = 5;
const CDC_DATA = 10;
const DTR_AND_RTS = 3;
const PACKET = 64;
const PACKET_US = 60;
const FRAME_NS = 1e6;

// Each CDC data interface follows the interface that controls it.
function serialPorts(descriptors) {
  const ports = [];
  let port = null;
  for (let at = 0; at < descriptors.length; at += descriptors[at]) {
    const [, kind, number, , , interfaceClass] = descriptors.slice(at, at + 6);
    if (kind === INTERFACE) {
      port = interfaceClass === CDC_DATA ? { control: number - 1, open: false } : null;
      if (port) ports.push(port);
    } else if (kind === ENDPOINT && port) {
      port[number & 0x80 ? "in" : "out"] = number & 0x0f;
    }
  }
  return ports;
}

export class UsbHost {
  #chip;
  #requests = [];
  #reply = [];
  #console;
  #link;
  #listening = new Set();
  #unsent = [];

  constructor(chip, bench, onEnabled) {
    this.#chip = chip;
    const usb = chip.usbCtrl;
    usb.onUSBEnabled = () => {
      onEnabled();
      usb.resetDevice();
    };
    usb.onResetReceived = () => this.#enumerate();
    usb.onEndpointRead = (endpoint) => {
      this.#listening.add(endpoint);
      this.#flush();
    };
    usb.onEndpointWrite = (endpoint, bytes) => {
      if (endpoint === CONTROL) this.#hear(bytes);
      else if (endpoint === this.#console?.in) bench.tell("console", [...bytes]);
      else if (endpoint === this.#link?.in) bench.tell("usb", [...bytes]);
    };
  }

  // Whether a program has the link open, and what it has written there since the last call.
  useLink(open, bytes) {
    this.#unsent = this.#unsent.concat(bytes);
    if (this.#link) this.#open(this.#link, open);
    this.#flush();
  }

  // A few keys, for when CircuitPython waits for one.
  typeAtConsole(bytes) {
    if (!bytes.length || !this.#listening.delete(this.#console?.out)) return;
    this.#chip.usbCtrl.endpointReadDone(this.#console.out, Uint8Array.from(bytes), PACKET_US);
  }

  get backlog() {
    return this.#unsent.length;
  }

  #enumerate() {
    this.#request(SET_ADDRESS, 1);
    this.#request(GET_DESCRIPTOR, CONFIGURATION, 0, CONFIGURATION_HEAD, (head) => {
      const length = head[2] | (head[3] << 8);
      this.#request(GET_DESCRIPTOR, CONFIGURATION, 0, length, (descriptors) => {
        this.#request(SET_CONFIGURATION, 1);
        [this.#console, this.#link] = serialPorts(descriptors);
        this.#open(this.#console, true);
      });
    });
  }

  #open(port, open) {
    if (port.open === open) return;
    port.open = open;
    this.#request(SET_CONTROL_LINE_STATE, open ? DTR_AND_RTS : 0, port.control);
  }

  #request(kind, value, index = 0, length = 0, onReply = () => {}) {
    const packet = Buffer.from([...kind, 0, 0, 0, 0, 0, 0]);
    [value, index, length].forEach((field, i) => packet.writeUInt16LE(field, 2 + 2 * i));
    if (this.#requests.push({ packet, length, onReply }) === 1) this.#sendRequest();
  }

  #sendRequest() {
    const { clock, usbCtrl } = this.#chip;
    const { packet } = this.#requests[0];
    this.#reply = [];
    clock.createAlarm(() => usbCtrl.sendSetupPacket(packet)).schedule(FRAME_NS);
  }

  #hear(bytes) {
    const [request] = this.#requests;
    if (!request || this.#reply.push(...bytes) < request.length) return;
    request.onReply(this.#reply);
    this.#requests.shift();
    if (this.#requests.length) this.#sendRequest();
  }

  #flush() {
    if (!this.#link || !this.#unsent.length || !this.#listening.delete(this.#link.out)) return;
    const packet = Uint8Array.from(this.#unsent.splice(0, PACKET));
    this.#chip.usbCtrl.endpointReadDone(this.#link.out, packet, PACKET_US);
  }
}
