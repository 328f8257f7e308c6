const ALIGNMENT = /(?<=^|[\s{;])(?:align|justify|place)-(?:content|items|self):[a-z ]+(?=[;}]|$)/g;
const WRAP_ANYWHERE = /(?<=^|[\s{;])overflow-wrap: ?anywhere/g;

/** Flex boxes learnt `start` and `end` late, and `safe` later still. Grids take either spelling. */
function olderAlignment(declaration) {
  return declaration.replace(/(?<=[: ])(start|end)\b/g, 'flex-$1').replace(/\bsafe /g, '');
}

/** Puts an older spelling before those declarations that have one, where esbuild doesn't. */
export function withFallbacks(css) {
  return css
    .replace(WRAP_ANYWHERE, 'overflow-wrap:break-word;$&')
    .replace(ALIGNMENT, (declaration) => {
      const older = olderAlignment(declaration);
      return older === declaration ? declaration : `${older};${declaration}`;
    });
}
