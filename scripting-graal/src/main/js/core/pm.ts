import { load } from "./loader.ts";
import { Response } from "./response.ts";
import { current } from "./run.ts";
import { test } from "./tests.ts";
import { detachable, Variables } from "./variables.ts";
import type { ResponseView } from "./view.ts";

const responseView = hostFunction<() => ResponseView | null>("response");
const extras = () => load("api/lazy/execution");

class Environment extends Variables {
  get name(): string | undefined {
    return current.run.info.environment ?? undefined;
  }
}

const variables = detachable(() => new Variables("LOCAL"));
const environment = detachable(() => new Environment("ENVIRONMENT"));
const iterationData = detachable(() => new Variables("DATA"));
const collectionVariables = detachable(() => new Variables("COLLECTION"));
const globals = detachable(() => new Variables("GLOBAL"));

// Private fields would have to be set up for each script.
const RESPONSE = Symbol("response");
const VARIABLES = Symbol("variables");
const ENVIRONMENT = Symbol("environment");

/** A script's `pm`. Making one costs nothing: each member is made on first use. */
export class Pm {
  declare test: typeof test;
  declare private [RESPONSE]?: Response;
  declare private [VARIABLES]?: Variables;
  declare private [ENVIRONMENT]?: Variables;

  get info(): unknown {
    return current.run.once("pm.info", extras().info);
  }

  get variables(): Variables {
    return (this[VARIABLES] ??= variables());
  }

  get environment(): Variables {
    return (this[ENVIRONMENT] ??= environment());
  }

  get iterationData(): Variables {
    return iterationData();
  }

  get collectionVariables(): Variables {
    return collectionVariables();
  }

  get globals(): Variables {
    return globals();
  }

  get request(): unknown {
    return current.run.once("pm.request", load("api/lazy/request").currentRequest);
  }

  get response(): Response | undefined {
    // An early return is an exception to the interpreter, so what most scripts call has none.
    const view = this[RESPONSE] ? null : responseView();
    return view === null ? this[RESPONSE] : (this[RESPONSE] = new Response(view));
  }

  get expect(): unknown {
    const { expect } = load("expect/lazy/expect");
    Object.defineProperty(Pm.prototype, "expect", { value: expect });
    return expect;
  }

  get execution(): unknown {
    return current.run.once("pm.execution", extras().execution);
  }

  get cookies(): unknown {
    return current.run.once("pm.cookies", load("api/lazy/cookies").currentCookies);
  }

  get visualizer(): unknown {
    return extras().visualizer();
  }

  get message(): unknown {
    return load("api/lazy/messages").message();
  }

  get connection(): unknown {
    return load("api/lazy/messages").connection();
  }

  get vault(): unknown {
    return load("api/lazy/vault").vault();
  }

  get datasets(): never {
    return extras().unsupported("pm.datasets");
  }

  sendRequest(request: unknown, callback?: unknown): unknown {
    return load("api/lazy/send-request").sendRequest(request, callback);
  }

  require(name: unknown): unknown {
    return load("api/globals/require").require(name);
  }
}

Pm.prototype.test = test;
