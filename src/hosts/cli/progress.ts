// Shows the progress of tasks on stderr: as spinners in a terminal, and as one line for each change in a pipe.
import { createLogUpdate } from "log-update";
import type { Colors } from "picocolors/types.js";
import { plain } from "../../text/escape.js";

export type TaskStatus = "running" | "done" | "failed";

export interface Progress {
  /** Adds a task, or changes its status. */
  update(label: string, status: TaskStatus): void;
  /** Writes something else without tearing the live display. */
  aside(write: () => void): void;
  /** Leaves the tasks on screen as they stand. Call it before a prompt; later updates start a new list. */
  finish(): void;
}

interface Task {
  status: TaskStatus;
  startedAt: number;
  endedAt?: number;
}

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;

function seconds(task: Task): string {
  return `${(((task.endedAt ?? Date.now()) - task.startedAt) / 1000).toFixed(1)}s`;
}

function frame(tasks: Map<string, Task>, colors: Colors): string {
  const spinner = SPINNER[Math.floor(Date.now() / FRAME_MS) % SPINNER.length];
  const signs = { running: colors.cyan(spinner), done: colors.green("✓"), failed: colors.red("✗") };
  return [...tasks].map(([label, task]) => `${signs[task.status]} ${label} ${colors.dim(seconds(task))}`).join("\n");
}

export function createProgress(
  stream: NodeJS.WriteStream,
  style: "live" | "lines" | "silent",
  colors: Colors,
): Progress {
  const tasks = new Map<string, Task>();
  const display = createLogUpdate(stream, { showCursor: true });
  const draw = (): void => display(frame(tasks, colors));
  let timer: NodeJS.Timeout | undefined;
  return {
    update(written, status) {
      const label = plain(written);
      const known = tasks.get(label);
      if (style === "silent" || known?.status === status) return;
      const now = Date.now();
      const task =
        status === "running" ? { status, startedAt: now } : { startedAt: now, ...known, status, endedAt: now };
      tasks.set(label, task);
      if (style === "lines") {
        stream.write(`${label}: ${status === "running" ? "started" : `${status} in ${seconds(task)}`}\n`);
        return;
      }
      timer ??= setInterval(draw, FRAME_MS).unref();
      draw();
    },
    aside(write) {
      if (timer) display.clear();
      write();
    },
    finish() {
      if (timer) {
        clearInterval(timer);
        draw();
        display.done();
      }
      timer = undefined;
      tasks.clear();
    },
  };
}
