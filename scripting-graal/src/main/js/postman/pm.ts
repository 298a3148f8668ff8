import {
  callTest,
  current,
  declareTest,
  detachable,
  failIfMalformed,
  failTest,
  load,
  Pm,
  recordPass,
  recordSkip,
  type ResponseView,
  type TestBody,
} from "../core/index.ts";
import { Response } from "./response.ts";
import { Scope } from "./scope.ts";

const responseView = hostFunction<() => ResponseView | null>("response");
const asyncTests = () => load("postman/lazy/async-tests");
const extras = () => load("postman/lazy/execution");

/** A test takes its place in the report when it ends, so an inner one comes before the one around it. */
function test(...args: unknown[]): unknown {
  const pm: PostmanPm = current.run.pm;
  if (pm.skipped) return pm;
  const name = typeof args[0] === "string" ? args[0] : String(args[0]);
  const body = args[1];
  pm.testsBegun++;
  if (typeof body !== "function") {
    if (!failIfMalformed(args, true)) recordPass(declareTest(), name);
  } else if (body.length > 0) asyncTests().awaitDone(name, body as TestBody);
  else {
    try {
      const result = callTest(body as TestBody);
      if (typeof result?.then === "function") load("api/lazy/async-tests").awaitPromise(declareTest(), name, result);
      else recordPass(declareTest(), name);
    } catch (error) {
      if (pm.skipped) throw error;
      failTest(declareTest(), name, error);
    }
  }
  return pm;
}

test.skip = (title: unknown): unknown => {
  current.run.pm.testsBegun++;
  recordSkip(declareTest(), String(title));
  return current.run.pm;
};

test.index = (): number => current.run.pm.testsBegun;

const variables = detachable(() => new Scope("LOCAL"));
const environment = detachable(() => new Scope("ENVIRONMENT"));
const iterationData = detachable(() => new Scope("DATA"));
const collectionVariables = detachable(() => new Scope("COLLECTION"));
const globals = detachable(() => new Scope("GLOBAL"));

const RESPONSE = Symbol("response");
const VARIABLES = Symbol("variables");
const ENVIRONMENT = Symbol("environment");

const Base: new () => Omit<Pm, keyof Replaced> = Pm;
type Replaced = Pick<Pm, "variables" | "environment" | "collectionVariables" | "globals" | "iterationData"> &
  Pick<Pm, "request" | "response" | "cookies" | "execution" | "visualizer" | "sendRequest">;

export class PostmanPm extends Base {
  declare private [RESPONSE]?: Response;
  declare private [VARIABLES]?: Scope;
  declare private [ENVIRONMENT]?: Scope;
  declare testsBegun: number;
  /** Set by `skipRequest`, after which the script has no effect, even if it catches the throw that ends it. */
  declare skipped: boolean;
  /** Whether a variable's value may be one that only this script has. See lazy/variables.ts. */
  declare holdsLiveValues?: boolean;

  get variables(): Scope {
    return (this[VARIABLES] ??= variables());
  }

  get environment(): Scope {
    return (this[ENVIRONMENT] ??= environment());
  }

  get collectionVariables(): Scope {
    return current.run.once("pm.collectionVariables", collectionVariables);
  }

  get globals(): Scope {
    return current.run.once("pm.globals", globals);
  }

  get iterationData(): Scope {
    return current.run.once("pm.iterationData", iterationData);
  }

  get request(): unknown {
    return current.run.once("pm.request", load("postman/lazy/request").currentRequest);
  }

  get response(): Response | undefined {
    if (!this[RESPONSE] && current.run.phase !== "PRE_REQUEST") {
      const view = responseView();
      this[RESPONSE] = view === null ? (load("postman/lazy/model").noResponse() as Response) : new Response(view);
    }
    return this[RESPONSE];
  }

  get cookies(): unknown {
    return current.run.once("pm.cookies", load("postman/lazy/cookies").currentCookies);
  }

  get execution(): unknown {
    return current.run.once("pm.execution", extras().execution);
  }

  get visualizer(): unknown {
    return extras().visualizer;
  }

  sendRequest(request: unknown, callback?: unknown): unknown {
    return load("postman/lazy/send-request").sendRequest(request, callback);
  }
}

PostmanPm.prototype.test = test;
PostmanPm.prototype.testsBegun = 0;
PostmanPm.prototype.skipped = false;
