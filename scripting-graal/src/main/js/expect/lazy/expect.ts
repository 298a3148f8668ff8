// `pm.expect`. Loading chai takes as long as the rest of a short run, so a stand-in answers the common assertions that
// pass. At the first word that it lacks, doubts or finds false, it gives its state to a real chai assertion, which
// does all the rest: every failure and every message is chai's own.
import { current, load, needStack } from "../../core/index.ts";
import { CLASS_WORDS, STATUS_WORDS } from "../statuses.ts";
import * as verdicts from "../verdicts.ts";
import { ALL, ANY, type Chain, CONTAINS, DEEP, LENGTH, NESTED, NOT, ORDERED, OWN, type Verdict } from "../verdicts.ts";

interface StandIn extends Chain {
  _message: unknown;
  _real: Loose;
  /** Of a word that can be called. */
  _word?: string;
}

type Judge = (it: Chain, first: Loose, second: Loose, all: unknown[]) => Verdict;

const CHAI_FLAGS = ["negate", "deep", "nested", "own", "ordered", "any", "all", "contains", "doLength"];
const { create, defineProperty, setPrototypeOf } = Object;

const chai = () => load(current.dialect.chai);
let standsIn = true;
/** chai's own, once a script's chai has ours in its place. */
let replaced: Loose;
const chaisExpect = () => replaced ?? chai().expect;

function real(it: StandIn): Loose {
  if (it._real === undefined) {
    needStack();
    const { util } = chai();
    it._real = chaisExpect()(it._subject, it._message);
    CHAI_FLAGS.forEach((name, bit) => it._flags & (1 << bit) && util.flag(it._real, name, true));
    if (it._word) it._real = it._real[it._word];
  }
  return it._real;
}

// What no prototype below has, a mistyped word included, ends up here.
const unknownWords = new Proxy({}, { get: (_, word, it) => real(it)[word] });
// Having the fields on the prototype keeps their assignment from reaching the proxy.
const words: Loose = {
  _subject: undefined,
  _flags: 0,
  _message: undefined,
  _real: undefined,
  _word: undefined,
  then: undefined,
};

function each(names: string[], define: (name: string) => void): void {
  for (let i = 0; i < names.length; i++) define(names[i]);
}

function defineWords(names: string, getter: (name: string) => (this: StandIn) => unknown): void {
  each(names.split(" "), (name) => defineProperty(words, name, { get: getter(name) }));
}

// As in chai, a word changes the assertion that it is read from, and then gives a copy. Copies are literals, written
// out each time, since a constructor or a helper would double their cost in the interpreter.
function flag(names: string, on: number, off = 0): void {
  defineWords(
    names,
    (name) =>
      function () {
        if (this._real !== undefined) return this._real[name];
        if (on !== 0) this._flags = (this._flags | on) & ~off;
        return { __proto__: words, _subject: this._subject, _flags: this._flags, _message: this._message };
      },
  );
}

function check(names: string, judge: (it: Chain) => Verdict): void {
  defineWords(
    names,
    (name) =>
      function () {
        if (this._real !== undefined || judge(this) !== !(this._flags & NOT)) return real(this)[name];
        return { __proto__: words, _subject: this._subject, _flags: this._flags, _message: this._message };
      },
  );
}

/** `messageAt` is the place of the optional message among the arguments. */
function callable(name: string, judge: Judge, messageAt: number): Loose {
  return function (this: StandIn, ...args: Loose[]) {
    const message = messageAt < args.length && args[messageAt];
    const isOdd = this._real !== undefined || (message && typeof message !== "string");
    if (isOdd || judge(this, args[0], args[1], args) !== !(this._flags & NOT)) return real(this)[name](...args);
    if (message) this._message = message;
    return { __proto__: words, _subject: this._subject, _flags: this._flags, _message: this._message };
  };
}

// chai refuses `.equal.true` and the like.
const misusedMethod = setPrototypeOf(
  { call: Function.call, apply: Function.apply, bind: Function.bind },
  new Proxy({}, { get: (_, word, method) => chaisExpect()()[method._word][word] }),
);

function method(names: string, judge: Judge, messageAt = Infinity): void {
  each(names.split(" "), (name) => {
    const word = callable(name, judge, messageAt);
    delete word.length;
    word._word = name;
    words[name] = setPrototypeOf(word, misusedMethod);
  });
}

/** A word that can be called, as in `.include(1)`, or read on, as in `.include.keys("a")`. */
function chainable(names: string, judge: Judge, on: number): void {
  defineWords(
    names,
    (name) =>
      function () {
        if (this._real !== undefined) return this._real[name];
        this._flags |= on;
        const word: Loose = (...args: unknown[]) => callable(name, judge, 1).apply(this, args);
        delete word.length;
        word._subject = this._subject;
        word._flags = this._flags;
        word._message = this._message;
        word._word = name;
        return setPrototypeOf(word, callableWords);
      },
  );
}

const callableWords = create(words, {
  call: { value: Function.call },
  apply: { value: Function.apply },
  bind: { value: Function.bind },
  // chai refuses `.a.length`, and says what to write.
  length: {
    get(this: Loose) {
      return real(this).length;
    },
  },
});

flag("to be been is and has have with that which at of same but does still also", 0);
flag("not", NOT);
flag("deep", DEEP);
flag("nested", NESTED);
flag("own", OWN);
flag("ordered", ORDERED);
flag("any", ANY, ALL);
flag("all", ALL, ANY);

check("ok", verdicts.ok);
check("true", (it) => it._subject === true);
check("false", (it) => it._subject === false);
check("null", (it) => it._subject === null);
check("undefined", (it) => it._subject === undefined);
check("NaN", (it) => it._subject !== it._subject);
check("exist exists", (it) => it._subject !== null && it._subject !== undefined);
check("empty", verdicts.empty);

chainable("a an", verdicts.a, 0);
chainable("include includes contain contains", verdicts.include, CONTAINS);
chainable("length lengthOf", verdicts.length, LENGTH);

method("equal equals eq", verdicts.equal, 1);
method("eql eqls", verdicts.deepEqual, 1);
method("above gt greaterThan", verdicts.above, 1);
method("least gte greaterThanOrEqual", verdicts.least, 1);
method("below lt lessThan", verdicts.below, 1);
method("most lte lessThanOrEqual", verdicts.most, 1);
method("within", verdicts.within, 2);
method("closeTo approximately", verdicts.closeTo, 2);
method("property", verdicts.property, 2);
method("match matches", verdicts.match, 1);
method("string", verdicts.string, 1);
method("oneOf", verdicts.oneOf, 1);
method("members", verdicts.members, 1);
method("instanceof instanceOf", verdicts.instanceOf, 1);
method("keys key", verdicts.hasKeys);

method("status", verdicts.status);
method("header", verdicts.header);
method("body", verdicts.body);
method("jsonBody", verdicts.jsonBody);
method("jsonSchema", verdicts.jsonSchema);
check("json", verdicts.json);
check("withBody", verdicts.withBody);
check(
  "error",
  verdicts.ofResponse(({ code }) => code >= 400 && code < 600),
);
each(Object.keys(STATUS_WORDS), (word) => {
  const judge = verdicts.ofResponse((response) => verdicts.statusWord(response, word, STATUS_WORDS[word]));
  if (word !== "ok") check(word, judge);
});
each(Object.keys(CLASS_WORDS), (word) => {
  const judge = verdicts.ofResponse(({ code }) => Math.floor(code / 100) === CLASS_WORDS[word]);
  check(word, judge);
});

setPrototypeOf(words, unknownWords);

export function expect(subject?: unknown, message?: unknown): Loose {
  return standsIn && (!message || typeof message === "string")
    ? { __proto__: words, _subject: subject, _flags: 0, _message: message }
    : chaisExpect()(subject, message);
}

/** `expect(subject).to` */
export function assertionOn(subject: unknown): unknown {
  return standsIn ? { __proto__: words, _subject: subject, _flags: 0, _message: undefined } : expect(subject).to;
}

expect.fail = (...args: unknown[]): never => chaisExpect().fail(...args) as never;

/** chai, for a script that requires it. The script may now change what words mean, so chai answers them all. */
export function handOver(): unknown {
  standsIn = false;
  replaced = chaisExpect();
  return Object.assign(chai(), { expect });
}
