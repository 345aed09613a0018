import { testEngine } from './other_engine.js';
import { startWebKit } from './webdriver.js';

testEngine('WebKit', startWebKit);
