// The set-up screen's interpreter under Node.js. It takes its files, and then requests, a line each.

import { createInterface } from "node:readline";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";
import { readWorkbook, serve } from "../../../web/levmod_web/one_file/static/setup/library.js";

globalThis.library = serve;
const python = await loadMicroPython({ pystack: 1 << 14 });
let desk;

async function answer([name, ...rest], line) {
  if (name === "workbook") return JSON.stringify({ result: await readWorkbook(Buffer.from(rest[0], "base64"), ...rest.slice(1)) });
  if (name !== "files") return (desk ??= python.pyimport("levmod_web.one_file.runtime.workshop.desk")).serve(line);
  for (const [path, data] of Object.entries(rest[0])) {
    python.FS.mkdirTree(`/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`/${path}`, Buffer.from(data, "base64"));
  }
  return '{"result": null}';
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(await answer(JSON.parse(line), line).catch(({ message }) => JSON.stringify({ failure: message })));
}
