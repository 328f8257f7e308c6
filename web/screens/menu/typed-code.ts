import { codesToTry } from '../../app/room-code.ts';
import { withoutBase } from '../../ui/base-path.ts';

/** The room in whatever people paste or type: a code, or any link to it. Null if there is none. */
export function roomCodeIn(typed: string): string | null {
  const text = typed.trim();
  const [, linkPath] =
    /(?:^|\/\/|\s)[^\s/]*(\/(?!\/)\S+)/.exec(text.replace(/\w+:\/\//, ' ')) ?? [];
  if (!linkPath && text.includes('/')) return null;
  const code = withoutBase(linkPath ?? text)
    .replace(/^\/(-\/watch\/)?/, '')
    .replace(/[/?#.,)].*/, '');
  return codesToTry(code).length > 0 ? code : null;
}
