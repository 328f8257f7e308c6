// All that only Pon-Trix needs, so that it can be fetched in one piece.

import '../../ui/stage/arena.ts';

export { PongPredictor } from '../../../signalling/netcode/pong-predictor.ts';
