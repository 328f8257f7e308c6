let wasTouched = false;

addEventListener('pointerdown', ({ pointerType }) => (wasTouched = pointerType === 'touch'), {
  capture: true,
});

/** Whether the player's main pointer is a finger, or on a laptop with both, was the last time. */
export function hasTouch(): boolean {
  return wasTouched || matchMedia('(pointer: coarse)').matches;
}
