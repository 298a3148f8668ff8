import type { Dialect } from "./dialect.ts";
import { describeThrown } from "./errors.ts";
import { load } from "./loader.ts";

export type Phase = "PRE_REQUEST" | "POST_RESPONSE" | "CONDITION" | "MESSAGE" | "EXPRESSION";

export interface Info {
  requestName: string;
  requestId: string;
  iteration: number;
  iterationCount: number;
  collection: string;
  folders: string[];
  owner: string;
  environment: string | null;
}

export interface Timers {
  /** Runs the earliest timer and gives 0, or gives the milliseconds until it is due; -1 when none is left. */
  advance(): number;
}

const readInfo = hostFunction<() => string>("info");
const reportError = hostFunction<(detail: string, stack: string) => void>("error");

/** One run of one script. */
export class Run {
  declare readonly phase: Phase;
  /** How many tests were declared. */
  declare tests: number;
  /** Set once the script has failed or was told to end; its timers are then abandoned. */
  declare over: boolean;
  declare pm: Loose;
  declare timers?: Timers;
  declare endings?: (() => void)[];
  declare private values?: Record<string, unknown>;

  constructor(phase: Phase) {
    this.phase = phase;
    this.tests = 0;
    this.over = false;
  }

  get info(): Info {
    return this.once("info", () => JSON.parse(readInfo()));
  }

  /** This script's value of the name, made on first use. */
  once<T>(name: string, make: () => T): T {
    const values = (this.values ??= Object.create(null));
    return name in values ? values[name] : (values[name] = make());
  }

  /** Ends the script with this error, unless it is over already. */
  fail(error: unknown, detail?: string): void {
    if (this.over || this !== current.run) return;
    this.over = true;
    reportError(
      detail ?? describeThrown(error),
      error instanceof Error ? `${error.stack}`.replace(error.message, "") : "",
    );
    if (detail === undefined) load("api/lazy/comparison").explainError(error);
  }

  /** Calls back into the script, which fails if that throws. */
  attempt(callback: () => void): void {
    try {
      callback();
    } catch (error) {
      this.fail(error);
    }
  }

  /** Runs the action when the script ends, however it ends. */
  atEnd(action: () => void): void {
    (this.endings ??= []).push(action);
  }
}

/** The script that is running, and the dialect in use. */
export const current = { run: new Run("PRE_REQUEST"), dialect: undefined as unknown as Dialect };
