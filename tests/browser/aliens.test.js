import { holdButtons, testJourney } from './journey.js';

const FIELD_WIDTH = 480;

function mouse({ page }) {
  const hold = holdButtons(['left'], (button, down) => page.mouse[down ? 'down' : 'up']({ button }));
  return async (input, field) => {
    await page.mouse.move(field.x + field.width * (0.5 + input.aim / FIELD_WIDTH), field.y + field.height / 2);
    await hold(input);
  };
}

testJourney({ game: 'aliens', name: 'Alien Landing', by: 'the mouse', hands: mouse });
