import { load } from "./loader.ts";


/** `Name: message`, or `Uncaught <value>` for what is not an error. */
export const describeError = (error: unknown): string => load("api/lazy/errors").describeError(error);

/** Why a test failed: as `describeError`, but an assertion's message stands alone. */
export const describeFailure = (error: unknown): string => load("api/lazy/errors").describeFailure(error);
