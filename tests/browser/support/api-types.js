// Writes the types of `parlor-api`, against which the page is checked, from the OpenAPI description.
//
// The description lets replies gain fields, for the sake of clients that outlive a release. The page
// is released with its server, so it gets exact types, in which a misspelt field is an error.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

const close = (key, value) => (key === "additionalProperties" && value === true ? false : value);
const spec = JSON.parse(readFileSync("../../openapi/openapi.json", "utf8"), close);
// The page reads every kind of event through the one type that has all of their fields.
delete spec.components.schemas.Event.anyOf;

const options = { rootTypes: true, rootTypesNoSchemaPrefix: true, defaultNonNullable: false };
mkdirSync("node_modules/.cache", { recursive: true });
writeFileSync("node_modules/.cache/parlor-api.d.ts", astToString(await openapiTS(spec, options)));
