import { InputError } from "./input-error.ts";
import { quote } from "./words.ts";

/** Parses the JSON of a stored `thing`, such as "maze". */
export function parseJson(text: string, thing: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const isCutShort = text.split(/[[{]/).length > text.split(/[\]}]/).length;
    const cause = (error as Error).message.replace(/\s+/g, " ");
    throw new InputError(`The stored ${thing} is ${isCutShort ? "cut short" : "not valid JSON"}: ${cause}.`);
  }
}

/** Runs `read` on a stored form of the version that we know, and says in any error where it was found. */
export function readStoredForm<Result>(
  stored: unknown,
  thing: string,
  version: number,
  read: (fields: Record<string, unknown>) => Result,
): Result {
  if (typeof stored !== "object" || stored === null) {
    throw new InputError(`A ${thing} must be given as text or in its stored form, not as ${quote(stored)}.`);
  }
  const fields = stored as Record<string, unknown>;
  if (typeof fields.version === "number" && fields.version > version) {
    throw new InputError(
      `The stored ${thing} has version ${fields.version}, and this release reads version ${version}. Upgrade Mazewright.`,
    );
  }
  try {
    if (fields.version !== version) throw new InputError(`version must be ${version}, not ${quote(fields.version)}.`);
    return read(fields);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`In the stored ${thing}: ${error.message}`) : error;
  }
}
