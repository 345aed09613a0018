import { testEngine } from './other_engine.js';
import { startFirefox } from './webdriver.js';

testEngine('Firefox', startFirefox);
