export interface Schema {
  type?: string | string[];
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  anyOf?: Schema[];
}

const code = (value: unknown): string =>
  `\`${typeof value === 'string' && value !== '' ? value : JSON.stringify(value)}\``;

function typeOf(schema: Schema): string {
  const { anyOf, items, type, minimum, maximum, maxLength } = schema;
  if (anyOf) return [...new Set(anyOf.map(typeOf))].join(' or ');
  if ('const' in schema || schema.enum) return (schema.enum ?? [schema.const]).map(code).join(', ');
  if (items) return `list of ${typeOf(items)}`;
  if (minimum !== undefined && maximum !== undefined && maximum < 1e9) return `${type}, ${minimum} to ${maximum}`;
  return maxLength ? `${type}, up to ${maxLength} characters` : [type ?? 'string'].flat().join(' or ');
}

/** Each field with its dotted name, nested ones too. */
function fieldsOf(schema: Schema, prefix: string): [name: string, schema: Schema, isRequired: boolean][] {
  const { anyOf, items, properties = {}, additionalProperties: rest, required = [] } = schema;
  if (anyOf) return anyOf.flatMap((option) => fieldsOf(option, prefix));
  if (items) return fieldsOf(items, `${prefix.slice(0, -1)}[].`);
  return [
    ...Object.entries(properties).flatMap(
      ([name, field]): ReturnType<typeof fieldsOf> => [
        [prefix + name, field, required.includes(name)],
        ...fieldsOf(field, `${prefix}${name}.`),
      ],
    ),
    ...(typeof rest === 'object' ? fieldsOf(rest, `${prefix}NAME.`) : []),
  ];
}

export function table(header: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |\n`;
  return [header, header.map(() => '---'), ...rows].map(line).join('');
}

export function fieldTable(schema: Schema, prefix = ''): string {
  const rows = fieldsOf(schema, prefix).map(([name, field, isRequired]) => {
    const isPlain = field.default !== undefined && !/^(?:\{.*\}|\[\])$/.test(JSON.stringify(field.default));
    return [
      code(name),
      typeOf(field),
      isPlain ? code(field.default) : isRequired ? 'required' : '',
      field.description ?? '',
    ];
  });
  return table(['name', 'type', 'default', 'meaning'], rows);
}

export function fieldNames(schema: Schema): string {
  return fieldsOf(schema, '')
    .map(([name]) => code(name))
    .join(', ');
}
