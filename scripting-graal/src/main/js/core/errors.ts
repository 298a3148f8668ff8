import { load } from "./loader.ts";

/** `Name: message`, or `Uncaught <value>` for what is not an error. */
export const describeError = (error: unknown): string => load("api/lazy/errors").describeError(error);

/** As `describeError`, with the file and line of a module in which it arose. */
export const describeThrown = (error: unknown): string => load("api/lazy/errors").describeThrown(error);

/** Why a test failed: as `describeThrown`, but an assertion's message stands alone. */
export const describeFailure = (error: unknown): string => load("api/lazy/errors").describeFailure(error);
