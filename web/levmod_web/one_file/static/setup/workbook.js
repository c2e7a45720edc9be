// Reads a workbook, in a worker.

import { unzipSync } from "fflate";
import { readOds } from "hucre/ods";
import { readXlsx } from "hucre/xlsx";

const plain = (cell) => (cell instanceof Date ? cell.toJSON()?.slice(0, 10) : cell) ?? "";

// A workbook is a zip, whose own size says little.
function unpackedSize(bytes) {
  let total = 0;
  unzipSync(bytes, { filter: ({ originalSize }) => void (total += originalSize) });
  return total;
}

// The name and the rows of each sheet that is not hidden, or else the cause of a refusal.
export async function readWorkbook(bytes, suffix, mostUnpacked) {
  try {
    if (unpackedSize(bytes) > mostUnpacked) return { isTooLarge: true };
    const { sheets } = await (suffix === ".ods" ? readOds : readXlsx)(bytes);
    const shown = sheets.filter(({ hidden, veryHidden }) => !hidden && !veryHidden);
    return { sheets: shown.map(({ name, rows }) => [name, rows.map((row) => Array.from(row, plain))]) };
  } catch (error) {
    return { cause: `is damaged, locked or no workbook (${error.message})` };
  }
}
