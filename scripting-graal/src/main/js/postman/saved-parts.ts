// Postman's lists and bodies, as the Postman loader keeps them.
const RAW_TYPES: Record<string, string | undefined> = {
  html: "text/html",
  javascript: "application/javascript",
  text: "text/plain",
};

const asText = (value: unknown) => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));

function rowOf({ key, value, disabled, description }: Loose): Loose {
  return { key: key ?? "", value, enabled: disabled ? false : undefined, description: description?.toString() };
}

export const rowsOf = (list: Loose): Loose[] => (list.members ?? list).map(rowOf);

const isObject = (value: unknown) => typeof value === "object" && value !== null;

/** A list is sent as one row for each of its items. */
const spread = (list: unknown, convert: (value: unknown) => unknown): object[] =>
  rowsOf(list).flatMap((row) => [row.value].flat().map((value) => ({ ...row, value: convert(value) })));

export const headerRowsOf = (list: unknown): object[] =>
  spread(list, (value) => (typeof value === "object" ? String(value) : value));

function partRowOf(part: Loose): object[] {
  const row = { ...rowOf(part), contentType: part.contentType, fileName: part.fileName };
  if (part.type !== "file") return [{ ...row, value: isObject(part.value) ? asText(part.value) : part.value }];
  if (!part.src) return [{ ...row, file: true, value: "", content: part.value || undefined }];
  return [part.src].flat().map((value) => ({ ...row, file: true, value }));
}

export function contentOf(body: Loose): object {
  switch (body?.mode) {
    case "raw": {
      const language = body.options?.raw?.language;
      const type = language === "json" || language === "xml" ? language : "text";
      return { type, text: asText(body.raw), language, contentType: RAW_TYPES[language] };
    }
    case "urlencoded":
      return { type: "formUrlencoded", form: spread(body.urlencoded, (value) => (isObject(value) ? "" : value)) };
    case "formdata":
      return { type: "multipart", multipart: body.formdata.members.flatMap(partRowOf) };
    case "file":
      return { type: "binary", file: body.file?.src, content: body.file?.content };
    case "graphql": {
      const { variables } = body.graphql;
      return { type: "graphql", graphql: { ...body.graphql, variables: variables ? asText(variables) : undefined } };
    }
    default:
      return { type: "none" };
  }
}
