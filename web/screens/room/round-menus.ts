// What may come up over a running round, in one chunk: it must be here before the link is lost.

import './interruption.ts';
import './reactions/reaction-feed.ts';
import './room-menu.ts';
import './round-news.ts';
import './round-strip.ts';
