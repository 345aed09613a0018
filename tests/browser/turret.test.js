import { fingers, holdButtons, testJourney } from './journey.js';
import { PHONE } from './support.js';

const TURRET = { game: 'turret', name: 'Turret' };
const ANGLE_STEPS = 1024;
const AIM_RADIUS = 0.3; // of the field's width

function aimedAt({ aim }, field) {
  const angle = (aim / ANGLE_STEPS) * 2 * Math.PI;
  return {
    x: field.x + field.width * (0.5 + AIM_RADIUS * Math.sin(angle)),
    y: field.y + field.height * (0.5 - AIM_RADIUS * Math.cos(angle)),
  };
}

function mouse({ page }) {
  const hold = holdButtons(['left'], (_, down) => (down ? page.mouse.down() : page.mouse.up()));
  return async (input, field) => {
    const { x, y } = aimedAt(input, field);
    await page.mouse.move(x, y);
    await hold(input);
  };
}

async function finger(arcade) {
  const touch = await fingers(arcade);
  return (input, field) => touch(input.buttons ? [{ id: 0, ...aimedAt(input, field) }] : []);
}

testJourney({ ...TURRET, by: 'mouse', hands: mouse });
testJourney({ ...TURRET, by: 'a finger', hands: finger, ...PHONE });
