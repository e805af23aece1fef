// The oldest browsers that docs/appliance.md promises, and what MDN's tables say that they lack.

import { createRequire } from "node:module";

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const TV = { chrome: 76, safari_ios: 15, firefox: 78 };
export const PHONE = { chrome: 88, safari_ios: 15, firefox: 89 };

/** A file's path is from kiosk/web/static. */
export const floorOf = (file) => (/^(pair|table|shared)\//.test(file) ? TV : PHONE);

/** The first version with a feature, under its own name and with no flag to set. */
export function since(feature, browser) {
  const versions = [feature.__compat.support[browser] ?? []]
    .flat()
    .filter((each) => !each.flags && !each.prefix && !each.alternative_name)
    .map((each) => parseFloat(String(each.version_added).replace("≤", "")) || Infinity);
  return Math.min(...versions);
}

export const lacks = (floor, feature) => Object.keys(floor).some((browser) => since(feature, browser) > floor[browser]);

/** A table's entries, as [name, feature]. */
export const entries = (table) => Object.entries(table).filter(([, feature]) => feature.__compat);

/** The names that are too new wherever they are found among these entries. */
export function tooNew(floor, found) {
  const safe = new Set(found.filter(([, feature]) => !lacks(floor, feature)).map(([name]) => name));
  return [...new Set(found.map(([name]) => name))].filter((name) => !safe.has(name));
}
