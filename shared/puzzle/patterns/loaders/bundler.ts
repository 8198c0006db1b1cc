// Vite 7's dependency optimiser applies the `development` condition to a package's `exports`, but not to its `imports`.
// So a page's loader is chosen by way of the package's own name.
export { loadTable } from "mazewright/internal/tables";
