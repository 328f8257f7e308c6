// All that only celebrates. It is driven by the round's events, and none of it delays play.

import './ambience.ts';
import './bolts.ts';
import './call-outs.ts';
import './well-effects.ts';
