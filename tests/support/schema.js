// Checks traffic against protocol/schema.json.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';

// The published schema allows unknown fields, as readers must. Here it is closed, so that a field which the server
// sends and the schema lacks fails a test.
const schema = JSON.parse(readFileSync(new URL('../../protocol/schema.json', import.meta.url), 'utf8'), (_, value) =>
  value?.type === 'object' && value.properties ? { ...value, additionalProperties: false } : value,
);
// Every test file pays for compiling it. Without the root, which refers to everything, Ajv compiles only the
// definitions that the file's traffic needs.
const quickly = { inlineRefs: false, code: { optimize: false } };
const ajv = new Ajv({ ...quickly, schemas: { protocol: { $defs: schema.$defs } }, meta: false, validateSchema: false });

/** Throws unless the whole schema is valid JSON Schema, with no unknown keyword or broken reference. */
export const checkSchema = () => void new Ajv(quickly).compile(schema);

const typesOf = (kind) => schema.$defs[kind].oneOf.map(({ $ref }) => $ref.replace(`#/$defs/${kind}_`, ''));
export const requestTypes = typesOf('request');
export const messageTypes = typesOf('message');
export const hostActions = schema.$defs.request_host.oneOf.map(({ $ref }) => $ref.replace('#/$defs/host_action_', ''));

function check(kind, types, value) {
  if (!types.includes(value?.type)) assert.fail(`The schema has no such ${kind}: ${JSON.stringify(value)}`);
  const validate = ajv.getSchema(`protocol#/$defs/${kind}_${value.type}`);
  if (!validate(value)) {
    assert.fail(`A ${kind} breaks the schema: ${JSON.stringify(validate.errors)}\n${JSON.stringify(value)}`);
  }
}

/** Throws unless a client may send `value`. */
export const checkRequest = (value) => check('request', requestTypes, value);

/** Throws unless the server may push `value`. */
export function checkNotification(value) {
  const validate = ajv.getSchema('protocol#/$defs/notification');
  assert.ok(validate(value), `A notification breaks the schema: ${JSON.stringify([validate.errors, value])}`);
}

/** Throws unless the server may send `value`. */
export const checkMessage = (value) => check('message', messageTypes, value);
