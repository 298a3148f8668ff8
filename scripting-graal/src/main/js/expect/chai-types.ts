// The part of chai's API for plugins that errand uses.
export interface Assertion {
  _obj: unknown;
}

type Getter = (this: Assertion) => void;
export type Method = (this: Assertion, ...args: unknown[]) => unknown;

export interface Chai {
  AssertionError: new (message: string, sides?: object) => Error;
  Assertion: {
    addProperty(name: string, getter: Getter): void;
    addMethod(name: string, method: Method): void;
    addChainableMethod(name: string, method: Method, getter: Getter): void;
    overwriteProperty(name: string, replace: (original: Getter) => Getter): void;
    overwriteMethod(name: string, replace: (original: Method) => Method): void;
  };
}

export interface Utilities {
  objDisplay(value: unknown): string;
  flag(assertion: Assertion, name: string, value?: unknown): unknown;
  eql(actual: unknown, expected: unknown): boolean;
  getPathInfo(root: unknown, path: string): { exists: boolean; value?: unknown };
}
