import { readFile } from "node:fs/promises";

export const queryOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);

/** The stored form of what the page's first element shows. */
export const shown = (page, thing) =>
  page
    .locator(`${thing}-widget`)
    .first()
    .evaluate(async (widget, thing) => {
      await widget.updateComplete;
      return JSON.parse(JSON.stringify(widget[thing]));
    }, thing);

/** Sets an option by its control, unfolding its group first. */
export async function set(page, name, value) {
  const control = page.locator(`#${name}`);
  await control.evaluate((element) => element.closest("details")?.setAttribute("open", ""));
  if (typeof value === "boolean") return control.setChecked(value);
  if (await control.evaluate((element) => element.localName === "select")) return control.selectOption(value);
  await control.fill(value);
  await control.blur();
}

export async function drop(page, name, contents, type = "text/plain") {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes, type]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name, { type }));
      return transfer;
    },
    [name, [...Buffer.from(contents)], type],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/** Opens the folded section that holds this part of the page, and returns the part. */
export async function unfold(part) {
  await part.evaluate((element) => element.closest("details")?.setAttribute("open", ""));
  return part;
}

/** The bytes that a button saves. */
export async function download(page, name) {
  const button = await unfold(page.getByRole("button", { name, includeHidden: true }));
  const [saved] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFile(await saved.path());
}

export const alertWith = (page, hasText) => page.getByRole("alert").filter({ hasText }).waitFor();

/** Every API link that the page offers, by its route. */
export async function apiLinks(page) {
  const menu = page.getByLabel("Route", { exact: true });
  await unfold(menu);
  const links = {};
  for (const path of await menu.locator("option").allTextContents()) {
    await menu.selectOption(path);
    links[path] = await page.locator("#api-link").textContent();
  }
  return links;
}

/** Opens the page's snippet on the other site. */
export async function paste(world, page) {
  world.files.set("/pasted.html", await page.locator("#snippet").textContent());
  return world.visit(`${world.hostOrigin}/pasted.html`);
}
