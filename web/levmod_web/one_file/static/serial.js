// A real module at the end of a Web Serial port. In a worker, runtime/remote.py speaks its protocol.

import { facts, unpackFiles } from "./assets.js";
import { hire } from "./errand.js";
import { takeOver } from "./transport.js";

const BAUD = 115200; // USB ignores it.
const STEP_MS = 20;
const RETRY_MS = 1000;
const BUSY = "the port would not open. Close any editor, serial monitor or other levmod that is using it";
const GONE = "the port has gone; check the cable";

const kindOf = (port) => JSON.stringify(port.getInfo());
const ignore = () => {};

// In the place of a step's answer. The message is Python's traceback.
const crashed = ({ message }) => [{ status: { state: "crashed", fault: message.trim().split("\n").at(-1) } }, [], false];

// The page shows it from its first answer until close(). Meanwhile it waits for a lost board.
class RealModule {
  #worker;
  #ports; // The one that was chosen, and any like it that have been plugged in since.
  #line; // The reader and the writer of the one that is open.
  #view = { layout: facts.layout }; // Gathered until the page is taken over.
  #show;
  #onShown;
  #steppedAt = Date.now();
  #steps = 0; // That the worker has yet to answer.
  #closed = false;

  constructor(port, worker) {
    this.#ports = [port];
    this.#worker = worker;
  }

  // It fails, with the port closed, unless a module answers.
  start() {
    return new Promise((resolve, reject) => {
      this.#onShown = resolve;
      this.ended = this.#run().then(() => reject(new Error(this.#view.status.fault)), reject);
    });
  }

  send(message) {
    this.#step([message]);
  }

  close() {
    this.#closed = true;
    this.#line?.reader.cancel().catch(ignore);
  }

  async #run() {
    // A board that is plugged in again is two new ports, and the later one is its link.
    const arrive = ({ target }) => kindOf(target) === kindOf(this.#ports[0]) && this.#ports.unshift(target);
    const timer = setInterval(() => this.#steps || this.#step(), STEP_MS);
    navigator.serial.addEventListener("connect", arrive);
    try {
      do {
        const [port] = this.#ports;
        await this.#talk(port);
        this.#ports = [...this.#ports.filter((other) => other !== port), port];
        if (this.#show && !this.#closed) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      } while (this.#show && !this.#closed);
    } finally {
      this.#closed = true;
      clearInterval(timer);
      navigator.serial.removeEventListener("connect", arrive);
      this.#worker.dismiss();
    }
  }

  async #talk(port) {
    try {
      await port.open({ baudRate: BAUD });
    } catch {
      if (!this.#show) await this.#lose(BUSY);
      return;
    }
    try {
      await port.setSignals({ dataTerminalReady: true }); // The module listens only while this is set.
      await this.#listen(port.readable.getReader(), port.writable.getWriter());
    } catch {
      await this.#lose(GONE);
    }
    await port.close().catch(ignore);
  }

  // Until the worker gives the board up, or close() is called.
  async #listen(reader, writer) {
    try {
      if (this.#closed) return;
      this.#line = { reader, writer };
      await this.#worker.ask("opened");
      for (let read = await reader.read(); !read.done; read = await reader.read()) this.#step([], [...read.value]);
    } finally {
      this.#line = undefined;
      reader.releaseLock();
      await writer.abort().catch(ignore); // A key that could not be sent must not arrive later.
      writer.releaseLock();
    }
  }

  async #lose(cause) {
    await this.#worker.ask("lost", cause);
    await this.#step();
  }

  async #step(messages = [], received = []) {
    if (this.#closed) return;
    const [line, now] = [this.#line, Date.now()];
    const asked = this.#worker.ask("step", Math.max(0, now - this.#steppedAt), received, messages);
    this.#steppedAt = now;
    this.#steps += 1;
    const [news, unsent, connected] = await asked.catch(crashed);
    this.#steps -= 1;
    if (this.#closed) return;
    if (unsent.length) line?.writer.write(Uint8Array.from(unsent)).catch(ignore); // The reader hears of a failure too.
    if (!connected) line?.reader.cancel().catch(ignore);
    if (this.#show) {
      if (Object.keys(news).length) this.#show(news);
    } else if (Object.assign(this.#view, news).choices) {
      this.#show = takeOver(this);
      this.#show(this.#view);
      this.#onShown();
    }
  }
}

let latest;

// Shows the module on this port in place of the page's own.
export async function follow(port) {
  await latest?.ended;
  latest = new RealModule(port, await hire("remote", await unpackFiles("connecting")));
  await latest.start();
}
