// MicroPython with the drive's files in it. A thread can hold only one.

import { loadMicroPython } from "micropython";

const STACK_WORDS = 1 << 14; // The debrief calls far deeper than the firmware.

// A person's mistake, in the firmware's words. `subject` is the setting to mend.
export class Problem extends Error {
  constructor({ problem, subject }) {
    super(problem);
    this.subject = subject;
  }
}

// The file system throws at each look for a file that is absent, hundreds of times in a start.
// Its own error takes a stack trace each time. This is the one of Emscripten's release builds.
class FileError {
  name = "ErrnoError";

  constructor(errno) {
    this.errno = errno;
  }
}

export function resultOf(answer) {
  if ("problem" in answer) throw new Problem(answer);
  return answer.result;
}

// `entry` is a module of runtime/, and `more` has files besides the drive's.
// serve() takes a function's name and arguments.
export async function startInterpreter({ wasm, drive }, entry, more = {}) {
  const python = await loadMicroPython({ url: "micropython.wasm", wasmBinary: wasm, pystack: STACK_WORDS, stdout() {} });
  python.FS.ErrnoError = FileError;
  python.FS.ignorePermissions = true; // It would check each folder of every path.

  const folders = new Set();
  function save(files) {
    for (const [path, bytes] of Object.entries(files)) {
      const folder = `/${path}`.replace(/\/[^/]*$/, "");
      if (!folders.has(folder)) python.FS.mkdirTree(folder);
      folders.add(folder);
      python.FS.writeFile(`/${path}`, bytes);
    }
  }
  save({ ...drive, ...more });
  const { serve } = python.pyimport(`levmod_web.one_file.runtime.${entry}`);
  return { python, save, serve: (...request) => JSON.parse(serve(JSON.stringify(request))) };
}
