// All that only Pon-Trix needs, so that it can be fetched in one piece.

import '../round/arena.ts';

export { PongPredictor } from '../prediction/pong-predictor.ts';
