import { holdButtons, keys, pressSpace, tapAnywhere, testJourney, thumbs } from './journey.js';
import { PHONE } from './support.js';

const CATCHER = { game: 'catcher', name: 'Catcher' };

async function mouse({ page }) {
  await page.mouse.move(400, 200);
  return holdButtons(['left', 'right'], (button, down) => page.mouse[down ? 'down' : 'up']({ button }));
}

testJourney({ ...CATCHER, by: 'F and J', hands: keys('KeyF', 'KeyJ'), start: pressSpace });
testJourney({ ...CATCHER, by: 'both mouse buttons', hands: mouse, start: tapAnywhere });
testJourney({ ...CATCHER, by: 'two thumbs', hands: thumbs, start: tapAnywhere, ...PHONE });
