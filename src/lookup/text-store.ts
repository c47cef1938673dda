// Keeps the text of a whole repository in one temporary file, so that a search costs no request and a server that
// reviews several large repositories at once does not hold them in memory.
import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A store's file has no name once it is open, so closing it is all that it takes to free the disk. */
const unusedFiles = new FinalizationRegistry(closeSync);

/** The calls are synchronous because a search makes one for each file, and a promise costs more than the read. */
export class TextStore {
  private readonly places = new Map<string, { offset: number; length: number }>();
  private file?: number;
  private size = 0;
  private buffer = Buffer.alloc(0);

  private open(): number {
    const name = join(tmpdir(), `design-gate-${randomUUID()}`);
    const file = openSync(name, "wx+", 0o600);
    unlinkSync(name);
    unusedFiles.register(this, file);
    return file;
  }

  has(path: string): boolean {
    return this.places.has(path);
  }

  set(path: string, text: string): void {
    this.file ??= this.open();
    const length = Buffer.byteLength(text);
    writeFileSync(this.file, text);
    this.places.set(path, { offset: this.size, length });
    this.size += length;
  }

  get(path: string): string | undefined {
    const place = this.places.get(path);
    if (!place || this.file === undefined) return undefined;
    if (this.buffer.length < place.length) this.buffer = Buffer.alloc(place.length);
    readSync(this.file, this.buffer, 0, place.length, place.offset);
    return this.buffer.toString("utf8", 0, place.length);
  }
}
