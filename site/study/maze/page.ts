import { html } from "lit";
import { showStudy } from "../shell.ts";

export function studyMaze(): void {
  showStudy("maze", html``);
}
