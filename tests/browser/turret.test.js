import assert from 'node:assert/strict';
import { test } from 'node:test';
import { botRun } from './bot_run.js';
import { fingers, holdButtons, startHeld, testJourney } from './journey.js';
import { Arcade, PHONE } from './support.js';

const TURRET = { game: 'turret', name: 'Turret', hasAdventure: true };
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

const SEED = 7;
const POINT = 1;
const PICKS = 0b1110_0000;
const PICK_1 = 0b10_0000;
const WAVE = 0b1_0000;
const CARD = /^(Lightning|Mortar|Frost|Railgun|Ricochet|Servos|Autoloader|Piercing|Twin|Repair|Cooling|Shockwave)/;

// The expert's run by touch: one finger aims and taps the cards, and another taps the shockwave's button.
// It comes out a little different from the expert's, and is judged by its winning.
test('stage 1-1 is won by touch alone', async (t) => {
  const { changes } = botRun('turret', '1-1', SEED);
  const arcade = await Arcade.open(t, `?game=turret&seed=${SEED}`, PHONE);
  const { field } = await startHeld(arcade, 'Stage 1-1');
  const touch = await fingers(arcade);
  const middleOf = ({ x, y, width, height }) => ({ id: 1, x: x + width / 2, y: y + height / 2 });
  for (const input of changes) {
    const { screen, widgets } = await arcade.hurry({ ticks: input.tick, screen: 'results' });
    if (screen !== 'play') break;
    const named = widgets.filter(({ label }) => CARD.test(label));
    const cards = named.filter(({ y }) => y < field.y + field.height);
    const wave = named.find((widget) => !cards.includes(widget));
    const aiming = input.buttons & POINT ? [{ id: 0, ...aimedAt(input, field) }] : [];
    await touch([]); // and down again, as the browser drops a finger's first small moves
    await touch(aiming);
    if (wave && input.buttons & WAVE) await touch([...aiming, middleOf(wave)]);
    if (input.buttons & PICKS) {
      await touch([middleOf(cards[Math.log2((input.buttons & PICKS) / PICK_1)])]);
      await touch([]);
    }
  }
  await arcade.hurry({ screen: 'results' });
  await arcade.releaseTime();
  const [saved] = await arcade.saved('run', 1);
  assert.match(saved, /^level = 1-1$.*^won = 1$/ms);
});
