import { css } from 'lit';

/**
 * A block, lit from above: `<i class="cell T">`, or a plain `cell` with a `--colour` of its own.
 * `--cell` is its size. Each piece's pattern has no size unless `--patterns` is 1.
 */
export const cellStyles = css`
  .cell {
    --edge: max(1px, var(--cell) / 10);
    --ink: #0007;
    --tile: calc(var(--patterns, 0) * 50%);
    display: block;
    flex: none;
    width: var(--cell);
    height: var(--cell);
    background: var(--pattern, none) center / var(--tile) var(--tile) no-repeat var(--colour);
    box-shadow:
      inset 0 var(--edge) #fff6,
      inset 0 calc(-1 * var(--edge)) #0004,
      inset calc(var(--edge) / -2) 0 #0003,
      inset calc(var(--edge) / 2) 0 #fff2;
    forced-color-adjust: none;
  }
  @supports (width: round(1px, 1px)) {
    .cell {
      --edge: max(1px, round(var(--cell) / 10, 1px));
    }
  }
  .I {
    --colour: var(--piece-I);
    --pattern: linear-gradient(#0000 33%, var(--ink) 0 67%, #0000 0);
  }
  .J {
    --colour: var(--piece-J);
    --pattern: linear-gradient(90deg, #0000 33%, var(--ink) 0 67%, #0000 0);
  }
  .L {
    --colour: var(--piece-L);
    --pattern: linear-gradient(45deg, var(--ink) 50%, #0000 0);
  }
  .O {
    --colour: var(--piece-O);
    --pattern: linear-gradient(var(--ink) 0 0);
  }
  .S {
    --colour: var(--piece-S);
    --pattern: linear-gradient(135deg, #0000 36%, var(--ink) 0 64%, #0000 0);
  }
  .T {
    --colour: var(--piece-T);
    --pattern: radial-gradient(closest-side, #0000 50%, var(--ink) 0 99%, #0000 0);
  }
  .Z {
    --colour: var(--piece-Z);
    --pattern: conic-gradient(var(--ink) 25%, #0000 0 50%, var(--ink) 0 75%, #0000 0);
  }
  .G {
    --colour: var(--piece-G);
  }
  .X {
    --colour: var(--piece-X);
    --tile: 100%;
    --pattern: repeating-linear-gradient(135deg, #0000 0 12.5%, #0005 0 25%);
  }
`;
