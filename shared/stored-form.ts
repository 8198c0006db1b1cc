import { badFile, InputError } from "./errors.ts";
import { list, quote } from "./words.ts";

/** Runs `read` on a stored form of a version from 1 to `newest`, and says in any error where it was found. */
export function readStoredForm<Result>(
  stored: unknown,
  thing: string,
  newest: number,
  read: (fields: Record<string, unknown>) => Result,
): Result {
  if (typeof stored !== "object" || stored === null) {
    throw badFile(`A ${thing} must be given as text or in its stored form, not as ${quote(stored)}.`);
  }
  const fields = stored as Record<string, unknown>;
  const versions = Array.from({ length: newest }, (_, i) => i + 1);
  if (typeof fields.version === "number" && fields.version > newest) {
    throw badFile(
      `The stored ${thing} has version ${fields.version}, and this release reads version ${list(versions, "or")}. Upgrade Mazewright.`,
    );
  }
  try {
    if (!versions.includes(fields.version as number)) {
      throw badFile(`version must be ${list(versions, "or")}, not ${quote(fields.version)}.`);
    }
    return read(fields);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The names in the message are the file's fields, and no options of the caller's.
    const code = error.code === "too-large" ? error.code : "bad-file";
    throw new InputError(`In the stored ${thing}: ${error.message}`, { code });
  }
}
