export const FRAMES_PER_SECOND = 60;

export function framesToMs(frames: number): number {
  return (frames * 1000) / FRAMES_PER_SECOND;
}

export function msToFrames(ms: number): number {
  return (ms * FRAMES_PER_SECOND) / 1000;
}
