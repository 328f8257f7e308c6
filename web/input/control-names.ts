import { msg } from '@lit/localize';
import type { Control } from './bindings.ts';

export function controlName(control: Control): string {
  return {
    left: msg('Move left'),
    right: msg('Move right'),
    softDrop: msg('Soft drop'),
    hardDrop: msg('Hard drop'),
    turnRight: msg('Turn right'),
    turnLeft: msg('Turn left'),
    turnHalf: msg('Half turn'),
    hold: msg('Hold'),
    paddleUp: msg('Paddle up'),
    paddleDown: msg('Paddle down'),
    nextTarget: msg('Next target'),
    pause: msg('Pause'),
    restart: msg('Restart'),
    mute: msg('Mute'),
  }[control];
}
