import type { FieldEvent } from './events.ts';
import { update, type Field } from './field.ts';

/** Brings the level up to the field's lines, or to its open frame. */
export function raiseLevel(field: Field, events: FieldEvent[]): Field {
  const { startLevel, levelRise } = field.setup;
  if (!levelRise || field.ending) return field;
  const progress = levelRise.by === 'lines' ? field.lines : field.frame;
  const level = startLevel + Math.floor(progress / levelRise.every);
  if (level === field.level) return field;
  events.push({ kind: 'level', serial: level });
  return update(field, { level });
}

export function framesUntilLevelRises({ setup: { levelRise }, frame, ending }: Field): number {
  if (levelRise?.by !== 'frames' || ending) return Infinity;
  return levelRise.every - (frame % levelRise.every);
}
