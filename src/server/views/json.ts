/** A value that is already JSON. */
export class Written {
  readonly json: string;

  constructor(json: string) {
    this.json = json;
  }
}

/** As `JSON.stringify`, for plain data in which some values are `Written`. */
export function jsonOf(value: unknown): string {
  if (value === null || value === undefined) return 'null';
  if (value instanceof Written) return value.json;
  if (typeof value === 'string') return quoted(value);
  if (typeof value !== 'object') return JSON.stringify(value);
  if (!Array.isArray(value)) return `{${fieldsOf(value)}}`;
  let items = '';
  for (const item of value) items += items ? `,${jsonOf(item)}` : jsonOf(item);
  return `[${items}]`;
}

/** An object's JSON without its braces. */
export function fieldsOf(value: object): string {
  if (value instanceof Written) return value.json.slice(1, -1);
  let fields = '';
  for (const name in value) {
    const field: unknown = value[name as keyof typeof value];
    if (field !== undefined) fields += `${fields && ','}${quoted(name)}:${jsonOf(field)}`;
  }
  return fields;
}

/** Most of these are names of fields, for which a call to `JSON.stringify` is slow. */
function quoted(text: string): string {
  return /^\w*$/.test(text) ? `"${text}"` : JSON.stringify(text);
}
