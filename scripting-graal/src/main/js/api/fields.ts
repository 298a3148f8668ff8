// Reading and writing the rows of a request file.
import { isEnabled, type Item, type List } from "./lazy/list.ts";

export type Row = Record<string, unknown>;

export const isTrue = (flag: unknown): boolean => String(flag).toLowerCase() === "true";

export function enabledRows(rows: unknown): Row[] {
  if (!Array.isArray(rows)) return [];
  return rows.filter((row) => row && isTrue(row.enabled ?? true) && String(row.key ?? "").trim() !== "");
}

export const toItem = (row: Row): Item => ({ key: String(row.key), value: String(row.value ?? "") });

export const toItems = (rows: unknown): Item[] => enabledRows(rows).map(toItem);

export const toRows = (list: List): Item[] => list.members.filter(isEnabled).map(toItem);
