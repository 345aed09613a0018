import { keys, pressSpace, tapAnywhere, testJourney, thumbs } from './journey.js';
import { PHONE } from './support.js';

const DOWNWARD = { game: 'downward', name: 'Downward' };

testJourney({ ...DOWNWARD, by: 'the arrows', hands: keys('ArrowLeft', 'ArrowRight'), start: pressSpace });
testJourney({ ...DOWNWARD, by: 'two thumbs', hands: thumbs, start: tapAnywhere, ...PHONE });
