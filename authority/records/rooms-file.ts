import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Log } from '../log.ts';
import type { Database } from './database.ts';
import { causeOfFailure, sideFilesOf } from './disk.ts';
import { describeRefusal, kindOf } from './faults.ts';
import { ROOMS } from './schemas.ts';
import { StoreFile } from './store-file.ts';
import type { Write } from './write-queue.ts';
import type { Destination } from './writer.ts';

export interface SavedRoom {
  readonly id: string;
  readonly json: string;
}

/** The rooms that a restart finds again. They last an evening, so a refused file makes way. */
export class RoomsFile implements Destination {
  private readonly file: StoreFile;
  /** Damage that a write has met in the open file. */
  private damage: unknown = null;

  constructor(
    folder: string,
    private readonly log: Log,
  ) {
    this.file = new StoreFile(join(folder, ROOMS.fileName), ROOMS);
  }

  load(): SavedRoom[] {
    return this.file.forReading?.all<SavedRoom>('SELECT id, json FROM rooms ORDER BY rowid') ?? [];
  }

  openForWriting(): Database {
    try {
      if (this.damage === null) return this.file.openForWriting();
    } catch (error) {
      if (kindOf(error) !== 'refused') throw error;
      this.damage = error;
    }
    this.setAside();
    return this.file.openForWriting();
  }

  handleFault(error: unknown): string {
    if (kindOf(error) === 'refused') this.damage = error;
    const { path } = this.file;
    return `${path} cannot be written (${causeOfFailure(path, error)})`;
  }

  close(): void {
    this.file.close();
  }

  private setAside(): void {
    const { path } = this.file;
    const movedTo = `${path}.damaged`;
    this.file.close();
    for (const sideFile of sideFilesOf(path)) rmSync(sideFile);
    renameSync(path, movedTo);
    this.log('saved rooms set aside', { reason: describeRefusal(path, this.damage), movedTo });
    this.damage = null;
  }
}

export function roomSave({ id, json }: SavedRoom): Write {
  return {
    key: id,
    bytes: json.length,
    apply: (database) => database.run('REPLACE INTO rooms VALUES (?, ?)', id, json),
  };
}

export function roomRemoval(id: string): Write {
  return {
    key: id,
    bytes: 0,
    apply: (database) => database.run('DELETE FROM rooms WHERE id = ?', id),
  };
}
