// Calls that must answer as the published packages do in Node.js. It follows quicker-libraries.js.
/* global below, pick, rarely, notText, joined */
/* exported modelCall, formatCall */
const some = (make) => Array.from({ length: below(4) }, make);
const word = () => pick("a", "A", "b", "a.b", "a[0]", "", " c ", "é", "x%20y", "{{v}}", "length", "constructor", "_id");
const anyValue = () => rarely(() => pick(notText(), [["x"]], { a: { b: [1] } }, { length: 1 }, NaN), word);
const pair = () => ({
  key: rarely(notText, word),
  value: anyValue(),
  ...pick({}, {}, {}, { disabled: true }, { description: "d" }, { _own: 1 }, { system: true }),
});
const pairs = () =>
  pick(
    () => some(pair),
    () => some(pair),
    () => Object.fromEntries(some(() => [word(), anyValue()])),
    () => some(() => `${word()}${pick(":", "=", "")}${word()}`).join(pick("&", "\n")),
    notText,
  )();
const address = () =>
  pick("https://", "http://u:p@", "", "{{base}}") +
  pick("a.test", "a.test:8", "[::1]") +
  some(() => `/${pick(word(), ":id", ":a.json")}`).join("") +
  pick("", "?", `?${some(() => `${word()}=${word()}`).join("&")}`) +
  pick("", "#h");
const url = () =>
  below(3) > 0
    ? address()
    : { host: pick("a.test", ["a"]), path: pick("/x/:a", ["x"]), query: pairs(), variable: pairs() };
const body = () => {
  const mode = pick("raw", "urlencoded", "formdata", "file", "graphql", "other");
  const content = {
    raw: anyValue,
    file: () => ({ src: word(), content: anyValue() }),
    graphql: () => ({ query: word() }),
  };
  return { mode, [mode]: (content[mode] ?? pairs)(), options: pick(undefined, { raw: { language: "json" } }) };
};

const LIST_CALLS = [
  (list) => [list.get(word()), list.has(word()), list.one(word()), list.count()],
  (list) => list.toObject(pick(true, false), pick(true, false), pick(true, false)),
  (list) => list.add(pair()),
  (list) => list.upsert(pair()),
  (list) => list.remove(pick(word(), ({ key }) => key === "a", list.idx(0))),
  (list) => list.map(pick("key", (item, index) => [item.key, index])),
  (list) => list.filter(pick({ key: "a" }, ({ disabled }) => !disabled)),
  (list) => list.find(pick(["key", "a"], ({ value }) => value === "a")),
  (list) => list.reduce((keys, { key }) => `${keys}${key}`, pick("", undefined)),
  (list) => list.assimilate(some(pair), pick(true, false)),
  (list) => [list.all(), list.toString(), list.idx(0)?.meta()],
  (list) => {
    const seen = [];
    list.each(({ key }) => seen.push(key) < 2);
    return seen;
  },
];
const useList = (list) => some(() => pick(...LIST_CALLS)(list));

const REQUEST_CALLS = [
  ({ url }) => [url.toString(), url.getPath(), url.getPathWithQuery(), url.getHost(), url.getRemote()],
  ({ url }) => useList(url.query),
  ({ headers }) => useList(headers),
  ({ body }) => [body?.isEmpty(), body?.toString()],
  (request) => request.update({ url: url(), body: body(), method: anyValue() }),
  (request) => request.addQueryParams(pairs()),
  (request) => request.removeQueryParams(pick(word(), some(word), some(pair))),
  (request) => request.authorizeUsing(pick("basic", { type: "basic", a: 1 }, null), pick(undefined, pairs())),
  (request) => [request.size(), request.getHeaders({ enabled: true }), request.clone()],
  (request) => request.toObjectResolved(null, [{ v: word() }], { ignoreOwnVariables: true }),
];

function modelCall(sdk) {
  const header = pairs();
  if (below(4) > 0) {
    const auth = pick(undefined, { type: "bearer", bearer: pairs() });
    const request = new sdk.Request({ url: url(), method: pick("post", undefined), header, body: body(), auth });
    return [some(() => pick(...REQUEST_CALLS)(request)), request];
  }
  const cookie = some(() => pick({ name: word(), value: anyValue(), path: "/" }, `${word()}=${word()}; Secure`));
  const type = { key: "Content-Type", value: pick("application/json", "text/html; charset=utf-8") };
  const response = new sdk.Response({ id: "r", code: pick(200, 404, 1), header, cookie, body: '{"a":1}' });
  response.headers.add(type);
  return [
    [response.json(), response.size(), response.contentInfo(), response.reason(), useList(response.cookies)],
    [response, new sdk.Version(pick("1.2.3-b", "x")), new sdk.Item().id.length],
    [sdk.Header.parseSingle(`${word()}:${word()}`), new sdk.Url({ query: { length: below(2), a: word() } })],
  ];
}

const SAMPLES = [
  ...["2026-02-28", "23:59:60Z", "2026-02-28T10:00:00+01:00", "P1DT2H", "a@b.test", "a.test", "10.0.0.1", "::1"],
  ...["https://a.test/x?y#z", "/a/{b}", "#/a~0", "1/a", "0f8fad5b-d9cb-469f-a165-70867728950e"],
];
const FORMATS =
  "date time date-time duration email hostname ipv4 ipv6 uri uri-reference uri-template url uuid json-pointer";

/** Takes a function that makes an Ajv with formats. An id with a host is read by a table of patterns too. */
function formatCall(newAjv) {
  const $id = pick("http://a.test/s", "http://[::1]/é s", "http://10.0.0.1/%7e", "urn:a");
  const format = pick(...FORMATS.split(" "));
  const ajv = newAjv(pick("fast", "full"));
  const isValid = ajv.compile({ $id, definitions: { a: { format } }, items: { $ref: `${$id}#/definitions/a` } });
  return SAMPLES.map((sample) => isValid([sample + joined(" a", below(3) >> 1)]));
}
