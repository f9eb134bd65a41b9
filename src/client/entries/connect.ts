import { enableCopying, enableTrial } from '../connect-page.js';

enableCopying();
const trial = document.querySelector<HTMLElement>('#trial');
if (trial) enableTrial(trial);
